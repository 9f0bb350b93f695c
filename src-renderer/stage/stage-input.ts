/** Turns the events of a mouse, fingers or a pen into the present tool's gestures, and into pan and zoom. */

import type { Vector } from '../../src-shared/physics/scene.ts'
import { scaleFor } from '../../src-shared/draw/scene/scale.ts'
import { panBy, shownViewport, zoomBy } from '../state/camera.ts'
import { beginDrag, cancelDrag, endDrag, useDocument } from '../state/document/document.ts'
import { nudgeSelection } from '../state/editing/thing-actions.ts'
import { nudge } from '../state/playback/hand.ts'
import { usePlayback } from '../state/playback/playback-state.ts'
import { countSelected, useWorkspace } from '../state/workspace.ts'
import { showMarks } from './marks.ts'
import { pointerAt, toScene } from './pointer.ts'
import { TOOLS } from './tools/index.ts'
import { panning } from './tools/pan.ts'
import type { Gesture } from './tools/tool.ts'

/** A press that strays fewer pixels than this is a click. */
const CLICK_SLOP = { mouse: 4, other: 8 }
/** The turn of the wheel, in pixels, that doubles the zoom. A touchpad's pinch comes as a wheel with Ctrl, in small steps. */
const DOUBLING = { wheel: 400, pinch: 70 }
/** Each nudge is a touch of its own, so a key press nudges no more orbs than this. */
const MOST_NUDGED = 20
const WHEEL_LINE = 33
const ARROWS = new Map(
  Object.entries({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] }),
)

type State =
  | { readonly is: 'idle' | 'pinching' }
  | { readonly is: 'pressed' | 'dragging'; readonly gesture: Gesture; readonly from: Vector }

/** Listens to the stage's element until the function that it gives is called. */
export function connectInput(element: HTMLElement): () => void {
  let state: State = { is: 'idle' }
  /** Where each pointer that is down was last seen, in pixels. */
  const down = new Map<number, Vector>()

  const placeOf = ({ clientX, clientY }: MouseEvent): Vector => {
    const { left, top } = element.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }

  function press(event: PointerEvent): void {
    // A box that is being typed in acts as it loses the focus, and must do so before the selection changes.
    element.focus({ preventScroll: true, focusVisible: false })
    showMarks({})
    element.setPointerCapture(event.pointerId)
    const from = placeOf(event)
    down.set(event.pointerId, from)
    if (down.size > 1) {
      cancelDrag()
      state = { is: 'pinching' }
      return
    }
    const pointer = pointerAt(shownViewport(), from, event)
    beginDrag()
    const begin = (): Gesture =>
      event.button === 0 ? TOOLS[useWorkspace.getState().tool].press(pointer) : panning(pointer)
    const mayWait = event.pointerType === 'touch' && !usePlayback.getState().playing
    state = { is: 'pressed', gesture: mayWait ? putOff(begin) : begin(), from }
  }

  function move(event: PointerEvent): void {
    const place = placeOf(event)
    const pointer = pointerAt(shownViewport(), place, event)
    if (state.is === 'idle') {
      const { cursor, ...marks } = TOOLS[useWorkspace.getState().tool].hover(pointer)
      element.style.cursor = cursor
      showMarks(marks)
    }
    if (!down.has(event.pointerId)) return
    const before = [...down.values()]
    down.set(event.pointerId, place)
    if (state.is === 'pinching' && down.size > 1) pinch(before, [...down.values()])
    if (state.is === 'pressed') {
      const slop = event.pointerType === 'mouse' ? CLICK_SLOP.mouse : CLICK_SLOP.other
      if (apart(place, state.from) >= slop) state = { ...state, is: 'dragging' }
    }
    if (state.is === 'dragging' && dragLives()) state.gesture.drag?.(pointer)
  }

  function lift(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return
    if (event.type === 'pointercancel') cancelDrag()
    if (state.is === 'pressed' && dragLives()) state.gesture.click?.()
    if (state.is === 'dragging' && dragLives()) state.gesture.drop?.()
    endDrag()
    showMarks({})
    if (down.size === 0) state = { is: 'idle' }
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault()
    const turn = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE)
    const doublings = -turn / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel)
    zoomBy(2 ** Math.max(-1, Math.min(1, doublings)), toScene(shownViewport(), placeOf(event)))
  }

  const listening = new AbortController()
  const options = { signal: listening.signal, passive: false }
  element.addEventListener('pointerdown', press, options)
  element.addEventListener('pointermove', move, options)
  element.addEventListener('pointerup', lift, options)
  element.addEventListener('pointercancel', lift, options)
  element.addEventListener('pointerleave', () => showMarks({}), options)
  element.addEventListener('keydown', arrowKey, options)
  element.addEventListener('wheel', wheel, options)
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options)
  const stops = [
    useWorkspace.subscribe(({ tool }, before) => tool === before.tool || showMarks({})),
    useDocument.subscribe(({ beforeDrag }) => beforeDrag ?? showMarks({})),
  ]
  return () => {
    listening.abort()
    stops.forEach((stop) => stop())
    cancelDrag()
  }
}

/** A finger may be the first of a pinch, which must edit nothing. So its gesture begins only when it moves or lifts. */
function putOff(begin: () => Gesture): Gesture {
  let gesture: Gesture | undefined
  const begun = (): Gesture => (gesture ??= begin())
  return {
    click: () => begun().click?.(),
    drag: (pointer) => begun().drag?.(pointer),
    drop: () => begun().drop?.(),
  }
}

/** Arrow keys move the selection, or else the view: by a square of the grid, or with Shift by a tenth of one. While the scene plays they nudge the selected orb. */
function arrowKey(event: KeyboardEvent): void {
  const direction = ARROWS.get(event.key)
  if (!direction || dragLives() || event.altKey || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  const { selected } = useWorkspace.getState()
  if (usePlayback.getState().playing && selected.length > 0) {
    const share = event.shiftKey ? 0.1 : 1
    for (const orb of selected.slice(0, MOST_NUDGED))
      nudge(orb, { x: share * direction[0], y: share * direction[1] })
    return
  }
  const { metres, parts } = scaleFor(shownViewport().pixel)
  const step = metres / parts / (event.shiftKey ? 10 : 1)
  const [x, y] = [direction[0] * step, direction[1] * step]
  if (countSelected() > 0) nudgeSelection({ x, y })
  else panBy(x, y)
}

/** False once Escape has cancelled the drag, or when none has begun. */
function dragLives(): boolean {
  return useDocument.getState().beforeDrag !== undefined
}

function apart(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

/** Keeps the same two points of the scene under two fingers. */
function pinch([a, b]: readonly Vector[], [c, d]: readonly Vector[]): void {
  const view = shownViewport()
  const from = toScene(view, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
  const to = toScene(view, { x: (c.x + d.x) / 2, y: (c.y + d.y) / 2 })
  if (useWorkspace.getState().following === undefined) panBy(from.x - to.x, from.y - to.y)
  if (apart(a, b) > 0 && apart(c, d) > 0) zoomBy(apart(c, d) / apart(a, b), from)
}
