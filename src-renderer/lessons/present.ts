/** Present mode's hold on the machine: the full screen, the wake lock and a clicker's keys. */

import { create } from 'zustand'
import { pause } from '../state/playback/playback.ts'
import { setPresenting, usePlayer } from '../state/teaching/player.ts'
import { select, useWorkspace } from '../state/workspace.ts'
import { afterDrafts } from '../ui/drafts.ts'
import { focusHome } from '../ui/focus.ts'
import { beatBack, nextBeat, playAgain } from './moves.ts'

export const usePresenter = create<{ readonly blank: boolean; readonly whatIf: boolean }>(() => ({
  blank: false,
  whatIf: false,
}))

let awake: Promise<WakeLockSentinel | undefined> | undefined
/** The browser reports that full screen has ended a moment after it is asked, when presenting may have begun again. */
let isLeavingScreen = false

export function connectPresenting(): void {
  usePlayer.subscribe(({ presenting }, before) => {
    if (presenting === before.presenting) return
    usePresenter.setState({ blank: false, whatIf: false })
    document.documentElement.toggleAttribute('data-presenting', presenting)
    keepAwake()
    void fillScreen(presenting)
  })
  useWorkspace.subscribe(
    ({ screen }) =>
      screen === 'gallery' && usePlayer.getState().presenting && usePlayer.setState({ presenting: false }),
  )
  // The system takes the lock back whenever the page is hidden.
  document.addEventListener('visibilitychange', keepAwake)
  // In full screen a browser keeps Escape for itself. It also leaves full screen to ask where a clip should go.
  document.addEventListener('fullscreenchange', () => {
    const wasEscaped = !document.fullscreenElement && !isLeavingScreen
    isLeavingScreen = false
    if (wasEscaped && usePlayer.getState().presenting && !useWorkspace.getState().exporting)
      setPresenting(false)
  })
}

async function fillScreen(on: boolean): Promise<void> {
  try {
    if (on) await document.documentElement.requestFullscreen()
    else if (document.fullscreenElement) {
      isLeavingScreen = true
      await document.exitFullscreen()
    }
  } catch {
    // Where full screen is refused, the lesson is presented in its window.
  }
}

function keepAwake(): void {
  const held = awake
  const wanted = usePlayer.getState().presenting && !document.hidden
  // A page served over plain http has no wake lock, and a flat battery can refuse one.
  awake = wanted ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined
  void held?.then((lock) => lock?.release())
}

export function closeWhatIf(): void {
  usePresenter.setState({ whatIf: false })
  select([])
}

/** Acts on a clicker's key while presenting, and says whether it was one. A letter typed in a box is not. */
export function takeClickerKey(event: KeyboardEvent, typing: boolean): boolean {
  const action = actionFor(event, typing)
  if (!action) return false
  // Stopped here, the key never reaches a slider that has the focus.
  event.preventDefault()
  event.stopPropagation()
  if (event.repeat) return true
  if (usePresenter.getState().blank) usePresenter.setState({ blank: false })
  else action()
  return true
}

function actionFor(
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  typing: boolean,
): (() => void) | undefined {
  if (key === 'F5') return afterTyping(playAgain)
  if (ctrlKey || metaKey || altKey) return undefined
  if (key === 'PageDown') return afterTyping(onward)
  if (key === 'PageUp') return afterTyping(back)
  if (typing) return undefined
  if (key === 'Escape') return () => setPresenting(false)
  return ['.', 'b', 'B'].includes(key) ? blankOut : undefined
}

/** Leaving a box frees `.` and `b` for the clicker. */
function afterTyping(action: () => void): () => void {
  return afterDrafts(() => {
    if (document.activeElement?.matches('input[type=text], textarea')) focusHome()
    action()
  })
}

function onward(): void {
  closeWhatIf()
  nextBeat()?.run()
}

function back(): void {
  closeWhatIf()
  beatBack()
}

function blankOut(): void {
  pause()
  usePresenter.setState({ blank: true })
}
