/** A step's boxes: which starting value each stands for, and the scene that their values give. */

import { sceneProblem } from '../physics/scene-problem.ts'
import type { Scene } from '../physics/scene.ts'
import { message } from '../words/message.ts'
import { heldTogether } from './editing/apparatus/groups.ts'
import { changeThings, withoutBlanks } from './editing/edits.ts'
import { firstClash } from './editing/overlap.ts'
import { Refusal } from './editing/refusal.ts'
import { withTypedOrbs } from './editing/typed-orbs.ts'
import { LINK_BOX_FIELDS, ORB_BOX_FIELDS } from './kinds/box-fields.ts'
import { KIND_NAMES } from './kinds/index.ts'
import { thingsOf, type Field, type KindName, type Thing } from './kinds/kind.ts'
import { pieceFields } from './kinds/piece-fields.ts'
import { anyKind } from './kinds/things.ts'
import type { Lesson } from './lesson.ts'
import type { Input } from './steps.ts'
import type { Measure } from './view.ts'

/** What a box changes, in one scene. */
export interface Target {
  readonly kind: KindName
  readonly index: number
  readonly thing: Thing
  readonly field: Field<Thing>
}

/** Every number of a kind that can be typed. A track has those of one of its pieces too. */
export function fieldsOf(kind: KindName, piece = 0): Readonly<Record<string, Field<Thing>>> {
  const shape = kind === 'tracks' && (pieceFields(piece) as unknown as Record<string, Field<Thing>>)
  const more = (kind === 'orbs' && ORB_BOX_FIELDS) || (kind === 'links' && LINK_BOX_FIELDS)
  return { ...shape, ...anyKind(kind).fields, ...(more as Record<string, Field<Thing>>) }
}

export function ownerOf(scene: Scene, { orb, thing }: Input): Pick<Target, 'kind' | 'index'> | undefined {
  if (orb !== undefined) return orb < scene.orbs.length ? { kind: 'orbs', index: orb } : undefined
  return KIND_NAMES.map((kind) => ({
    kind,
    index: thingsOf(scene, kind).findIndex(({ id }) => id === thing),
  })).find(({ index }) => index >= 0)
}

/** It gives nothing if the scene has no such thing, or the thing no such value. */
export function targetOf(scene: Scene, input: Input): Target | undefined {
  const owner = ownerOf(scene, input)
  if (!owner) return undefined
  const thing = thingsOf(scene, owner.kind)[owner.index]
  const field = fieldsOf(owner.kind, input.piece)[input.quantity] as Field<Thing> | undefined
  return field && field.isFor?.(thing, scene) !== false ? { ...owner, thing, field } : undefined
}

export function isSameBox(a: Input, b: Input): boolean {
  return (
    a.quantity === b.quantity && a.orb === b.orb && a.thing === b.thing && (a.piece ?? 0) === (b.piece ?? 0)
  )
}

/** NaN stands for none, such as the time at which a string that is never cut is cut. */
export function valueOf(scene: Scene, input: Input): number {
  const target = targetOf(scene, input)
  return target ? target.field.read(target.thing, scene) : NaN
}

/** What a lesson would hide, to keep this value from the student. */
export function measureOf({ kind, index, field: { quantity } }: Target): Measure | undefined {
  return (
    quantity && { quantity, ...(kind === 'orbs' && { orb: index }), ...(kind === 'links' && { link: index }) }
  )
}

/** A value that has been through a scene and back differs from the one typed by no more than this share. */
const ROUNDING = 1e-9

/** The least and the most that a box takes. */
export function rangeOf(input: Input, { field }: Target): readonly [number, number] {
  const [least, most] = field.range ?? [-Infinity, Infinity]
  return [Math.max(least, input.least ?? least), Math.min(most, input.most ?? most)]
}

export function isInRange(input: Input, target: Target, value: number): boolean {
  const [least, most] = rangeOf(input, target)
  const slack = ROUNDING * Math.abs(value)
  return value >= least - slack && value <= most + slack
}

export function isPositive({ field }: Target): boolean {
  return field.stepBox?.positive ?? field.positive ?? false
}

/** Sets one value, with what has to follow from it. Throws a `Refusal` if the value cannot be had. */
export function withInput(lesson: Lesson, input: Input, value: number): Lesson {
  const { scene } = lesson
  const target = targetOf(scene, input)
  if (!target) throw new Refusal(message('stepCheck.noSuchValue'))
  const { kind, index, thing, field } = target
  const isAllowed = isInRange(input, target, value) && (value > 0 || !isPositive(target))
  const refusal = isAllowed ? field.refusal?.([thing], value) : message('challenge.outOfRange')
  if (refusal) throw new Refusal(refusal)
  const written = (each: Thing): Partial<Thing> => field.write(each, value, scene)
  if (kind === 'orbs') return withTypedOrbs(lesson, [index], written)
  const arranged = { ...lesson, scene: field.arrange?.(thing, value, scene) ?? scene }
  const changed = changeThings(arranged, kind, [index], (each) =>
    withoutBlanks({ ...each, ...written(each) }),
  )
  return heldTogether(lesson, changed)
}

/** Sets each box that is given another value than it has. The same values always give the same scene. */
export function withInputs(lesson: Lesson, inputs: readonly Input[], values: readonly number[]): Lesson {
  // An orb has no direction until it has a speed.
  const order = [...inputs.keys()].sort(
    (a, b) => Number(inputs[a].quantity === 'direction') - Number(inputs[b].quantity === 'direction'),
  )
  return order.reduce((changed, n) => {
    const isSet = Number.isNaN(values[n] ?? NaN) || isNear(values[n], valueOf(changed.scene, inputs[n]))
    return isSet ? changed : withInput(changed, inputs[n], values[n])
  }, lesson)
}

/** The scene that the boxes' values give, or nothing if it cannot be run or puts an orb inside something. A box may refuse its value. */
export function possibleScene(
  start: Lesson,
  inputs: readonly Input[],
  values: readonly number[],
): Scene | undefined {
  const { scene } = withInputs(start, inputs, values)
  const changed = [...scene.orbs.keys()].filter((orb) => scene.orbs[orb] !== start.scene.orbs[orb])
  return sceneProblem(scene) || firstClash(scene, changed) ? undefined : scene
}

/** The stored solution. A box that has none keeps its starting value, and with no solution at all this gives nothing. */
export function solutionOf(scene: Scene, inputs: readonly Input[]): number[] | undefined {
  if (inputs.every(({ solution }) => solution === undefined)) return undefined
  return inputs.map((input) => input.solution ?? valueOf(scene, input))
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING * Math.max(Math.abs(a), Math.abs(b))
}
