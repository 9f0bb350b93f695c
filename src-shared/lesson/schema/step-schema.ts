/** The keys for teaching: steps, notes, the table of trials and a student's work. */

import { z } from 'zod'
import { LIMITS } from '../limits.ts'
import { measureSchema, place, quantity, scene, view } from './scene-schema.ts'
import { INPUTS, LOCKS, PHASES, QUESTION_KINDS } from '../steps.ts'
import { between, flag, group, notNegative, oneOf, positive, text } from './value-schemas.ts'
import { POWERS } from '../work.ts'

function list<Item extends z.ZodType>(
  item: Item,
  things: string,
  most: number,
): z.ZodOptional<z.ZodArray<Item>> {
  return z.array(item, `a list of ${things} inside [ ]`).max(most, `at most ${most} ${things}`).optional()
}

const COUNT = 'a whole number from 0 up'
const count = z.int(COUNT).min(0, COUNT)
// An energy can be the product of three of a scene's largest numbers.
const measured = z.number('a number').overwrite((value) => value + 0)
const stop = z.union([notNegative, z.literal('impact')], 'a time in seconds, or "impact"').optional()

const question = group({
  kind: oneOf(...QUESTION_KINDS),
  choices: list(
    group({ text, correct: flag.optional(), feedback: text.optional() }),
    'choices',
    LIMITS.choices,
  ),
  answer: measured.optional(),
  measure: measureSchema.optional(),
  at: stop,
  tolerance: between(0, 1).optional(),
  explanation: text.optional(),
})

export const steps = list(
  group({
    phase: oneOf(...PHASES).default('watch'),
    title: text.optional(),
    text: text.optional(),
    at: stop,
    play: stop,
    locked: list(oneOf(...LOCKS), 'locks', LOCKS.length),
    hidden: list(measureSchema, 'values', LIMITS.columns),
    inputs: list(group({ quantity: oneOf(...INPUTS), orb: place }), 'boxes', LIMITS.columns),
    trials: count.optional(),
    question: question.optional(),
    reveals: flag.optional(),
    view: view.optional(),
    scene: scene.optional(),
  }),
  'steps',
  LIMITS.steps,
)

export const notes = group({
  aim: text.optional(),
  minutes: positive.optional(),
  standard: text.optional(),
  misconception: text.optional(),
  tips: text.optional(),
})

export const columns = list(
  group({
    label: text.optional(),
    quantity,
    orb: place.optional(),
    other: place.optional(),
    atStart: flag.optional(),
    eachOrb: flag.optional(),
  }),
  'columns',
  LIMITS.columns,
)

const given = z.union([measured, text], 'a number or text')
const axis = group({ column: count, power: z.literal(POWERS, `one of ${POWERS.join(', ')}`).default(1) })

export const work = group({
  names: text.optional(),
  step: count.optional(),
  answers: list(group({ step: count, given, first: given.optional() }), 'answers', LIMITS.steps),
  trials: list(
    group({ name: text.optional(), values: z.record(z.string(), measured, 'names and numbers inside { }') }),
    'trials',
    LIMITS.trials,
  ),
  plot: group({ x: axis, y: axis, fit: flag.default(false) }).optional(),
  handedIn: text.optional(),
})
