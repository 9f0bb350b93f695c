import { Pause, Play, RotateCcw, Square, StepForward } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { IconButton } from '../ui/IconButton.tsx'
import { say } from '../../src-shared/words/say.ts'
import { changeCode, typeInto, useCode } from './code-edits.ts'
import { command, runSketch, stopSketch, useFrame, usePlaying } from './playing.ts'
import { useTranslation } from './translation.ts'

export function Controls(): ReactElement {
  const status = usePlaying((playing) => playing.status)
  const isOn = status === 'running' || status === 'paused'
  return (
    <div className="code-bar">
      <Button className="button primary" onPress={() => void runSketch()}>
        {isOn ? <RotateCcw /> : <Play />} {say('code.run.run')}
      </Button>
      <IconButton
        icon={status === 'paused' ? Play : Pause}
        label={status === 'paused' ? say('code.run.resume') : say('code.run.pause')}
        isDisabled={!isOn}
        onPress={() => command(status === 'paused' ? 'resume' : 'pause')}
      />
      <IconButton
        icon={StepForward}
        label={say('code.run.step')}
        isDisabled={!isOn}
        onPress={() => command('step')}
      />
      <Button className="button" isDisabled={!isOn && status !== 'starting'} onPress={stopSketch}>
        <Square /> {say('code.run.stop')}
      </Button>
      <span className="soft code-status" role="status" aria-label={say('code.stage.title')}>
        {status !== 'idle' && say(`code.status.${status}`)}
      </span>
      <FrameCount />
    </div>
  )
}

function FrameCount(): ReactElement {
  const isMoving = usePlaying(
    ({ status, isSlowing }) => status === 'running' || (status === 'paused' && isSlowing),
  )
  // It stays out of React's way while frames come quickly.
  const count = useFrame(({ frame }) => (isMoving ? undefined : frame?.count))
  return <span className="soft figures">{count !== undefined && say('code.run.frame', { count })}</span>
}

/** What would follow `java` on a command line. */
export function RunSettings(): ReactElement {
  const { files, args = '', input = '' } = useCode()
  const { mains, main } = useTranslation()
  return (
    <div className="code-bar code-settings">
      {mains.length > 1 && (
        <label>
          {say('code.run.main')}
          <select value={main} onChange={({ target }) => changeCode({ main: target.value })}>
            {[...new Set(mains)].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <label className="code-arguments">
        {say('code.run.arguments')}
        <input
          type="text"
          value={args}
          spellCheck={false}
          onChange={({ target }) => typeInto('', { args: target.value || undefined })}
        />
      </label>
      <label>
        {say('code.run.input')}
        <select value={input} onChange={({ target }) => changeCode({ input: target.value || undefined })}>
          <option value="">{say('code.run.keyboard')}</option>
          {files
            .filter(({ name }) => !name.endsWith('.java'))
            .map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
        </select>
      </label>
    </div>
  )
}
