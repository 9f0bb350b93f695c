/** The ruler and the protractor. A point that is put on an orb snaps to its centre and rides with it. */

import { DraftingCompass, Ruler, type LucideIcon } from 'lucide-react'
import {
  placeOf,
  protractorReading,
  rulerReading,
} from '../../../src-shared/draw/scene/overlays/instruments.ts'
import { apart } from '../../../src-shared/lesson/editing/orbit.ts'
import { toDecimals } from '../../../src-shared/lesson/editing/rounding.ts'
import { setView } from '../../../src-shared/lesson/editing/edits.ts'
import type { Anchor } from '../../../src-shared/lesson/view.ts'
import type { MessageCode } from '../../../src-shared/words/message.ts'
import { say } from '../../../src-shared/words/say.ts'
import { shownArea, shownViewport } from '../../state/camera.ts'
import { currentLesson, edit } from '../../state/document/document.ts'
import { reportRefusal } from '../../state/notices.ts'
import { shownFrame } from '../../state/playback/playback-state.ts'
import { useWorkspace } from '../../state/workspace.ts'
import type { Pointer } from '../pointer.ts'
import { orbAt } from './hit.ts'
import type { Advice, Tool } from './tool.ts'

type Key = 'ruler' | 'protractor'

interface Instrument {
  readonly label: MessageCode
  readonly icon: LucideIcon
  /** The name of each of its points. */
  readonly handles: readonly MessageCode[]
  readonly howToBegin: MessageCode
  /** The points of a new one, from a drag. */
  laidOut(from: Anchor, to: Anchor): Anchor[]
  reading(points: readonly Anchor[]): string
}

/** In pixels: how long one is when a click lays it down. */
const FIRST_LENGTH = 120

export const INSTRUMENTS: Readonly<Record<Key, Instrument>> = {
  ruler: {
    label: 'instrument.ruler',
    icon: Ruler,
    handles: ['instrument.firstEnd', 'instrument.secondEnd'],
    howToBegin: 'instrument.rulerHint',
    laidOut: (from, to) => [from, to],
    reading: (ends) => rulerReading(currentLesson().view, ends, shownFrame.getState()),
  },
  protractor: {
    label: 'instrument.protractor',
    icon: DraftingCompass,
    handles: ['instrument.firstArm', 'instrument.corner', 'instrument.secondArm'],
    howToBegin: 'instrument.protractorHint',
    laidOut: (corner, end) => [otherArm(corner, end), corner, end],
    reading: (points) => protractorReading(points, shownFrame.getState()),
  },
}

export const rulerTool = toolFor('ruler')
export const protractorTool = toolFor('protractor')

export function putInstrument(key: Key, points: readonly Anchor[] | undefined): undefined {
  reportRefusal(edit((lesson) => setView(lesson, { [key]: points })))
}

/** Lays one down in the middle of the view, or brings back one that is elsewhere. */
export function layInView(key: Key): void {
  const { x, y } = shownArea()
  const half = (FIRST_LENGTH / 2) * shownViewport().pixel
  const [from, to] = [-half, half].map((by) => leftInPlace({ x: x + by, y }))
  putInstrument(key, INSTRUMENTS[key].laidOut(from, to))
}

/** A fixed point where an anchor now is, no more exact than a pointer could make it. */
export function leftInPlace(anchor: Anchor): Anchor {
  const { x, y } = placeOf(anchor, shownFrame.getState())
  const { pixel } = shownViewport()
  return { x: toDecimals(x, pixel), y: toDecimals(y, pixel) }
}

/** Along the x axis, or else upright where the two arms' grips would lie on each other. */
function otherArm(corner: Anchor, end: Anchor): Anchor {
  const length = apart(corner, end)
  const level = { x: corner.x + length, y: corner.y }
  return apart(level, end) > length / 10 ? level : { x: corner.x, y: corner.y + length }
}

function toolFor(key: Key): Tool {
  const instrument = INSTRUMENTS[key]
  const { label, icon } = instrument
  const placed = (): readonly Anchor[] | undefined => currentLesson().view[key]
  const put = (points: readonly Anchor[] | undefined): void => putInstrument(key, points)
  const gripAt = (pointer: Pointer): number =>
    placed()?.findIndex(
      (point) => apart(placeOf(point, shownFrame.getState()), pointer) <= 1.5 * pointer.reach,
    ) ?? -1

  function advice(): Advice {
    const { selected } = useWorkspace.getState()
    const points = placed()
    const text = points
      ? say('instrument.reads', { reading: instrument.reading(points) })
      : say(instrument.howToBegin)
    if (
      selected.length === instrument.handles.length &&
      selected.some((orb, index) => points?.[index].orb !== orb)
    )
      return {
        text,
        offer: { label: say('instrument.measureSelected'), take: () => put(selected.map(onOrb)) },
      }
    return { text, offer: points && { label: say('instrument.putAway'), take: () => put(undefined) } }
  }

  return {
    label,
    icon,
    advice,
    hover: (pointer) => ({ cursor: gripAt(pointer) < 0 ? 'crosshair' : 'grab' }),
    press(pressed) {
      const [grip, points, from] = [gripAt(pressed), placed(), anchorAt(pressed)]
      return {
        click: () =>
          put(
            points
              ? points.with(nearest(points, pressed), from)
              : instrument.laidOut(
                  from,
                  anchorAt({ ...pressed, x: pressed.x + FIRST_LENGTH * pressed.pixel }),
                ),
          ),
        drag: (pointer) =>
          put(
            points && grip >= 0
              ? points.with(grip, anchorAt(pointer))
              : instrument.laidOut(from, anchorAt(pointer)),
          ),
      }
    },
  }
}

function nearest(points: readonly Anchor[], pointer: Pointer): number {
  const distances = points.map((point) => apart(placeOf(point, shownFrame.getState()), pointer))
  return distances.indexOf(Math.min(...distances))
}

export function onOrb(orb: number): Anchor {
  return { ...placeOf({ x: 0, y: 0, orb }, shownFrame.getState()), orb }
}

function anchorAt(pointer: Pointer): Anchor {
  const orb = useWorkspace.getState().snap && !pointer.alt ? orbAt(pointer) : undefined
  return orb === undefined ? leftInPlace(pointer) : onOrb(orb)
}
