import { useRef, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { startFromThisMoment } from '../state/editing/orb-actions.ts'
import { lockAgainst, useHasHandled } from '../state/playback/hand.ts'
import { usePlayback, type Playback } from '../state/playback/playback-state.ts'
import { useTakingStep } from '../state/teaching/player.ts'
import { usePrediction } from '../state/playback/prediction.ts'
import { countSelected, useWorkspace, type ToolId } from '../state/workspace.ts'
import { useElementCover } from './covered.ts'
import { useHurry } from './hurry.ts'
import { useMarks } from './marks.ts'
import { useFillOptions } from '../kinds/orb/fill-tool.ts'
import { TOOLS } from './tools/index.ts'
import { dropInView } from './tools/live-hand.ts'
import type { Advice } from './tools/tool.ts'

function inMidRun(): Advice {
  return {
    text: say('hint.inMidRun'),
    offer: { label: say('command.startHere'), take: startFromThisMoment },
  }
}

/** Once the user has grabbed an orb, they need not be told again. */
function whilePlaying(tool: ToolId, hasHandled: boolean): Advice | undefined {
  if (tool === 'add')
    return { text: say('hand.throwHint'), offer: { label: say('tool.addInView'), take: dropInView } }
  if (tool === 'select') return hasHandled || lockAgainst('hold') ? undefined : { text: say('hand.hint') }
  // What these say is a reading, which would not keep up with the run.
  return tool === 'ruler' || tool === 'protractor' ? undefined : TOOLS[tool].advice()
}

/** One line over the stage: what a drag is doing, what is wrong with the run, or else how to use the tool. */
export function Hint(): ReactElement {
  const trouble = usePlayback(troubleWith)
  const advice = useAdvice()
  const line = useRef<HTMLParagraphElement>(null)
  useElementCover('hint', line)
  const { text, offer } = trouble === undefined ? (advice ?? {}) : { text: trouble, offer: undefined }
  return (
    <div className="hint" role="status" aria-label={say('hint.title')}>
      {text && (
        <p ref={line} className={trouble ? 'caution' : undefined}>
          {text}{' '}
          {offer && (
            <Button className="link" onPress={offer.take}>
              {offer.label}
            </Button>
          )}
        </p>
      )}
    </div>
  )
}

function useAdvice(): Advice | undefined {
  const { tool } = useWorkspace()
  const readout = useMarks((marks) => marks.readout)
  const playing = usePlayback((playback) => playback.playing)
  const begun = usePlayback(({ time }) => (playing ? 0 : time)) > 0
  const hurried = useHurry()
  const hasHandled = useHasHandled()
  const takingStep = useTakingStep()
  // Tools read these for themselves.
  const { view } = useDocument((state) => state.lesson)
  usePrediction((prediction) => prediction.aimed)
  useFillOptions()
  if (readout !== undefined) return { text: readout }
  if (takingStep && tool === 'select') return undefined
  if (playing) return hurried ? { text: say('hint.hurried') } : whilePlaying(tool, hasHandled)
  // Two scenes side by side have no room to spare for how to select.
  if (!begun && tool === 'select' && view.drawer === 'compare') return undefined
  if (!begun || ['pan', 'ruler', 'protractor', 'timers'].includes(tool)) return TOOLS[tool].advice()
  return tool !== 'select' || countSelected() > 0 ? inMidRun() : undefined
}

function troubleWith({ crashed, halted, slowedTo, replaying }: Playback): string | undefined {
  if (crashed !== undefined) return say('hint.crashed', { reason: crashed })
  if (halted !== undefined) return halted
  if (slowedTo !== undefined) {
    return say('hint.slowed', { percent: Math.max(1, Math.round(100 * slowedTo)) })
  }
  return replaying ? say('hint.replaying') : undefined
}
