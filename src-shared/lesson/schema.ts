/** The lesson file. Keys are written in the order given here, and each `error` says what is expected. */

import { z } from 'zod'
import type { SceneOrb } from '../physics/scene.ts'
import { hexColour } from './colour.ts'
import { imageAddressExpected } from './image.ts'
import type { Lesson } from './lesson.ts'
import { LARGEST_NUMBER, LIMITS, SMALLEST_SIZE } from './limits.ts'
import { DRAWERS, OVERLAYS, QUANTITY_IDS, type Anchor, type Measure } from './view.ts'

// The page's content security policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true })

export const FORMAT_VERSION = 1

function between(least: number, most: number): z.ZodNumber {
  const error = `a number from ${least} to ${most}`
  // Adding zero turns -0, which JSON cannot write, into 0.
  return z
    .number('a number')
    .min(least, error)
    .max(most, error)
    .overwrite((value) => value + 0)
}

function oneOf<const Word extends string>(...words: Word[]): z.ZodEnum<{ [Key in Word]: Key }> {
  return z.enum(words, `one of ${words.map((word) => `"${word}"`).join(', ')}`)
}

function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape, 'keys and values inside { }')
}

const number = between(-LARGEST_NUMBER, LARGEST_NUMBER)
const notNegative = between(0, LARGEST_NUMBER)
const positive = z
  .number('a number above 0')
  .positive('a number above 0')
  .min(SMALLEST_SIZE, `a number no smaller than ${SMALLEST_SIZE}`)
  .max(LARGEST_NUMBER, `a number no larger than ${LARGEST_NUMBER}`)
const mass = number.refine(
  (value) => value === 0 || Math.abs(value) >= SMALLEST_SIZE,
  `a number no smaller than ${SMALLEST_SIZE}`,
)
const flag = z.boolean('true or false')
const text = z.string('text in "double quotes"')
const A_COLOUR = 'a colour such as "#d55e00" or "teal"'
const colour = z
  .string(A_COLOUR)
  .refine((value) => hexColour(value) !== undefined, A_COLOUR)
  .overwrite((value) => hexColour(value) ?? value)

const image = text.superRefine((address, context) => {
  const message = imageAddressExpected(address)
  if (message !== undefined) context.addIssue({ code: 'custom', message })
})

export const orbSchema: z.ZodType<SceneOrb> = group({
  x: number,
  y: number,
  vx: number.default(0),
  vy: number.default(0),
  radius: positive,
  mass: mass.optional(),
  pinned: flag.default(false),
  name: text.optional(),
  color: colour.optional(),
  picture: text.optional(),
})

const wall = number.optional()

const scene = group({
  fps: between(1, 120).default(60),
  restitution: between(0, 1).default(1),
  massRule: group({
    exponent: between(0, 3).default(1),
    mass: positive.default(1),
    radius: positive.default(1),
  }).prefault({}),
  G: notNegative.default(0),
  softening: notNegative.default(0),
  field: group({ x: number.default(0), y: number.default(0) }).prefault({}),
  walls: group({ left: wall, right: wall, bottom: wall, top: wall }).prefault({}),
  contact: oneOf('bounce', 'merge', 'pass').default('bounce'),
  method: oneOf('exact', 'classroom').default('exact'),
  classroom: group({
    dt: positive.optional(),
    clock: oneOf('fixed', 'measured').default('fixed'),
    order: oneOf('velocity-first', 'position-first').default('velocity-first'),
    overlap: oneOf('by-mass', 'by-speed', 'ignore').default('by-mass'),
    checkApproach: flag.default(false),
  }).prefault({}),
  orbs: z.array(orbSchema, 'a list of orbs inside [ ]').max(LIMITS.orbs),
})

const AN_ORB = 'an orb’s place in the list, counting from 0'
const place = z.int(AN_ORB).min(0, AN_ORB)
const quantity = oneOf(...QUANTITY_IDS)
// A momentum or a force can be the product of two of the largest numbers.
const scale = z.number('a number above 0').positive('a number above 0').optional()

function anchors(count: number): z.ZodOptional<z.ZodType<Anchor[]>> {
  const error = `a list of ${count} points inside [ ]`
  return z
    .array(group({ x: number, y: number, orb: place.optional() }), error)
    .length(count, error)
    .optional()
}

export const measureSchema: z.ZodType<Measure> = group({
  quantity,
  orb: place.optional(),
  other: place.optional(),
})

const view = group({
  area: group({ x: number, y: number, width: positive, height: positive }).optional(),
  pace: positive.default(1),
  grid: flag.default(true),
  overlays: z.array(oneOf(...OVERLAYS), 'a list of overlays inside [ ]').optional(),
  arrowScales: group({
    velocity: scale,
    momentum: scale,
    acceleration: scale,
    force: scale,
    impulse: scale,
  }).optional(),
  trail: positive.optional(),
  interval: positive.optional(),
  ruler: anchors(2),
  protractor: anchors(3),
  pauseOnImpact: flag.optional(),
  drawer: oneOf(...DRAWERS).optional(),
  graph: group({
    quantity,
    orbs: z.array(place, 'a list of orbs’ places inside [ ]').optional(),
    system: flag.optional(),
    other: place.optional(),
  }).optional(),
  hidden: z.array(measureSchema, 'a list of values inside [ ]').optional(),
})

const code = group({
  files: z
    .array(group({ name: text.min(1, 'a file name'), text }), 'a list of files inside [ ]')
    .refine(
      (files) => new Set(files.map(({ name }) => name)).size === files.length,
      'files with different names',
    ),
  main: text.optional(),
  args: text.optional(),
  input: text.optional(),
})

export const lessonSchema: z.ZodType<Lesson> = group({
  format: z.literal('orblab', '"orblab"'),
  version: z.literal(FORMAT_VERSION, `the number ${FORMAT_VERSION}`),
  title: text.default('Untitled'),
  description: text.optional(),
  view: view.prefault({}),
  scene,
  steps: z.array(z.unknown(), 'a list of steps inside [ ]').optional(),
  code: code.optional(),
  images: z.record(z.string(), image, 'names and pictures inside { }').optional(),
})

/** What the schema knows of one value: its default, and its keys or its items if it has any. */
export interface Layout {
  readonly fallback: unknown
  readonly keys?: ReadonlyMap<string, Layout>
  readonly item?: Layout
}

function layoutOf(schema: z.core.$ZodType): Layout {
  const fallback = z.safeParse(schema, undefined).data
  const isWrapped = schema instanceof z.ZodOptional || schema instanceof z.ZodPrefault
  const inner = isWrapped ? schema.unwrap() : schema
  if (inner instanceof z.ZodArray) return { fallback, item: layoutOf(inner.element) }
  if (!(inner instanceof z.ZodObject)) return { fallback }
  const children = Object.entries<z.core.$ZodType>(inner.shape)
  return { fallback, keys: new Map(children.map(([key, child]) => [key, layoutOf(child)])) }
}

export const LESSON_LAYOUT: Layout = layoutOf(lessonSchema)

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
