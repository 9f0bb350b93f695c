import { Pause, Play, RotateCcw, StepForward } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components'
import { useDocument } from '../state/document.ts'
import { pause, play, restart, seek, setSpeed, step, usePlayback } from '../state/playback.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { formatTime, roundUp } from '../ui/numbers.ts'
import { Slider } from '../ui/Slider.tsx'
import './timeline.css'

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 10]
/** The `Time` slider covers at least this many seconds of watching, and grows as the run goes on. */
const LEAST_SPAN = 10

export function Timeline(): ReactElement {
  const playing = usePlayback((playback) => playback.playing)
  return (
    <div className="timeline" role="group" aria-label="Timeline">
      <IconButton icon={RotateCcw} label="Restart" onPress={restart} />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        className="primary play"
        onPress={playing ? pause : play}
      />
      <IconButton icon={StepForward} label="Step" onPress={step} />
      <Time />
      <Speed />
    </div>
  )
}

function Time(): ReactElement {
  const { time, playedTo, seekingTo } = usePlayback()
  const pace = useDocument((state) => state.lesson.view.pace)
  const span = roundUp(Math.max(LEAST_SPAN * pace, playedTo))
  const grain = Number(`1e${Math.floor(Math.log10(span)) - 3}`)
  const text = formatTime(time, pace)
  return (
    <>
      <Slider
        name="Time"
        value={seekingTo ?? time}
        min={0}
        max={span}
        step={grain}
        valueText={text}
        onChange={seek}
      />
      <span className="readout figures" role="timer" aria-label="Clock">
        {text}
      </span>
    </>
  )
}

function Speed(): ReactElement {
  const speed = usePlayback((playback) => playback.speed)
  return (
    <MenuTrigger>
      <Button className="button speed figures" aria-label={`Speed ${speed}×`}>
        {speed}×
      </Button>
      <Popover className="menu-popover floating" placement="top end">
        <Menu
          className="menu figures"
          selectionMode="single"
          selectedKeys={[speed]}
          onAction={(key) => setSpeed(Number(key))}
        >
          {SPEEDS.map((option) => (
            <MenuItem key={option} id={option} className="menu-item">{`${option}×`}</MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  )
}
