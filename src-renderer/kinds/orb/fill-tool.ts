import { SprayCan } from 'lucide-react'
import { create } from 'zustand'
import { PALETTE } from '../../../src-shared/draw/scene/orb-look.ts'
import { fill, type Fill, type FillKind } from '../../../src-shared/lesson/editing/fill.ts'
import { apart, hostAt } from '../../../src-shared/lesson/editing/orbit.ts'
import { Refusal } from '../../../src-shared/lesson/editing/refusal.ts'
import { toDecimals } from '../../../src-shared/lesson/editing/rounding.ts'
import { snapDirection, snapPlace } from '../../../src-shared/lesson/editing/snap.ts'
import type { Vector } from '../../../src-shared/physics/scene.ts'
import type { MessageCode } from '../../../src-shared/words/message.ts'
import { say } from '../../../src-shared/words/say.ts'
import { messageOf } from '../../../src-shared/words/worded-error.ts'
import { shownArea } from '../../state/camera.ts'
import { currentLesson } from '../../state/document/document.ts'
import { addAndSelect, newRadius } from '../../state/editing/orb-actions.ts'
import { tellingOfGravity, withGravity } from '../../state/editing/orbit-actions.ts'
import { showMarks, type Marks } from '../../stage/marks.ts'
import type { Pointer } from '../../stage/pointer.ts'
import { snappingFor } from '../../stage/tools/snapping.ts'
import type { Tool } from '../../stage/tools/tool.ts'

/** More orbs than this are not previewed one by one. */
const MOST_GHOSTS = 120

export const FILL_KINDS: Readonly<
  Record<FillKind, { label: MessageCode; count: number; hint: MessageCode }>
> = {
  gas: { label: 'fill.gas', count: 200, hint: 'fill.gasHint' },
  rack: {
    label: 'fill.rack',
    count: 15,
    hint: 'fill.rackHint',
  },
  row: {
    label: 'fill.row',
    count: 5,
    hint: 'fill.rowHint',
  },
  ring: { label: 'fill.ring', count: 60, hint: 'fill.ringHint' },
  disc: { label: 'fill.disc', count: 500, hint: 'fill.discHint' },
}

export const useFillOptions = create<Pick<Fill, 'kind' | 'count' | 'seed'>>(() => ({
  kind: 'gas',
  count: FILL_KINDS.gas.count,
  seed: 1,
}))

export const fillTool: Tool = {
  label: 'fill.name',
  icon: SprayCan,
  advice: () => ({ text: say(FILL_KINDS[useFillOptions.getState().kind].hint) }),
  hover: (pointer) => ({ cursor: 'crosshair', ...preview(startAt(pointer), startAt(pointer)) }),
  press(pressed) {
    const from = startAt(pressed)
    let to = from
    return {
      click: () => (useFillOptions.getState().kind === 'gas' ? fillInView() : fillBetween(from, from)),
      drag(pointer) {
        to = endAt(from, pointer)
        showMarks(preview(from, to))
      },
      drop: () => fillBetween(from, to),
    }
  },
}

/** Fills with no pointer, at a size that suits the view. */
export function fillInView(): void {
  const { x, y, width, height } = shownArea()
  const { kind, count } = useFillOptions.getState()
  const { scene } = currentLesson()
  const side = Math.min(width, height)
  const at = (from: Vector, right: number, up = 0): Vector => ({
    x: toDecimals(from.x + right, side / 100),
    y: toDecimals(from.y + up, side / 100),
  })
  const middle = { x, y }
  const hub = scene.orbs[hostAt(scene, middle)?.index ?? 0] ?? middle
  const halfRow = Math.min(0.35 * width, (count - 1) * newRadius(scene))
  const spans: Record<FillKind, [Vector, Vector]> = {
    gas: [at(middle, -width / 2, -height / 2), at(middle, width / 2, height / 2)],
    rack: [at(middle, 0), at(middle, 0.35 * side)],
    row: [at(middle, -halfRow), at(middle, halfRow)],
    ring: [at(hub, 0.35 * side), at(hub, 0.35 * side)],
    disc: [at(hub, 0.2 * side), at(hub, 0.4 * side)],
  }
  fillBetween(...spans[kind])
}

function fillBetween(from: Vector, to: Vector): void {
  tellingOfGravity(() =>
    addAndSelect((lesson) => fill(orbits() ? withGravity(lesson) : lesson, requestFor(from, to))),
  )
}

function orbits(): boolean {
  return ['ring', 'disc'].includes(useFillOptions.getState().kind)
}

/** Each fill has a colour of its own, so that two gases can be seen to mix. */
function requestFor(from: Vector, to: Vector): Fill {
  const { scene } = currentLesson()
  const used = new Set(scene.orbs.map((orb, index) => orb.color ?? PALETTE[index % PALETTE.length]))
  return {
    ...useFillOptions.getState(),
    from,
    to,
    radius: newRadius(scene),
    color: PALETTE.find((colour) => !used.has(colour)),
  }
}

function startAt(pointer: Pointer): Vector {
  const { scene } = currentLesson()
  const radius = useFillOptions.getState().kind === 'gas' ? 0 : newRadius(scene)
  const { x, y } = orbits()
    ? pointer
    : snapPlace(scene, { x: pointer.x, y: pointer.y, radius }, snappingFor(pointer))
  return { x, y }
}

function endAt(from: Vector, pointer: Pointer): Vector {
  if (orbits() || useFillOptions.getState().kind === 'gas') return startAt(pointer)
  const { along } = snapDirection(from, pointer, [], 2 * snappingFor(pointer).reach)
  const length = toDecimals(apart(from, pointer), 5 * pointer.pixel)
  return { x: from.x + length * along.x, y: from.y + length * along.y }
}

function preview(from: Vector, to: Vector): Marks {
  const { kind, count } = useFillOptions.getState()
  const lesson = currentLesson()
  const { scene } = lesson
  if (kind === 'gas') return { box: [from, to] }
  if (orbits()) {
    const host = hostAt(scene, from)
    const edges = kind === 'ring' ? [to] : [from, to]
    return host
      ? {
          circles: edges.map((edge) => ({
            ...scene.orbs[host.index],
            radius: apart(scene.orbs[host.index], edge),
          })),
        }
      : {}
  }
  if (count > MOST_GHOSTS) return { ghosts: [from, to].map((end) => ({ ...end, radius: 0 })) }
  try {
    return { ghosts: fill(lesson, requestFor(from, to)).scene.orbs.slice(scene.orbs.length) }
  } catch (error) {
    if (error instanceof Refusal) return { readout: messageOf(error) }
    throw error
  }
}
