/** Watches a program's first frames, to see what its orbs hold, how that changes and where they are drawn. */

import type { Message } from '../../words/message.ts'
import { numbersIn, type JavaObject, type Path } from './fields.ts'
import { stop, watch, type Subject, type World } from './watch.ts'

export type Numbers = ReadonlyMap<Path, number>

export interface Sighting {
  /** The orb's place among those of its kind. */
  readonly index: number
  /** What it held at each frame, or just once in a program that shows none. */
  readonly history: Numbers[]
  /** Shapes that were drawn at two of its numbers. A point, or a picture at its own size, has no radius. */
  readonly shapes: { readonly x: readonly Path[]; readonly y: readonly Path[]; readonly radius?: number }[]
}

export interface Survey {
  readonly orbs: ReadonlyMap<string, readonly Sighting[]>
  readonly statics: Numbers
  readonly hasFrames: boolean
  /** Whether circles were drawn a radius away from an orb's numbers, as when those give the corner of its box. */
  readonly drawsFromCorners: boolean
  /** The middle of the canvas and the width of a pixel, in the program's own units. */
  readonly canvas: { readonly x: number; readonly y: number; readonly pixel: number }
  readonly failure?: Message
}

const [ORBS_FOLLOWED, FRAMES_FOLLOWED, SHAPES_KEPT] = [40, 12, 8]
const ROUND = /^(circle|filledCircle|ellipse|filledEllipse)$/
const PLACED = /^(point|picture)$/
/** A large crowd may be drawn before the orbs that are followed are reached. */
const MOST_SHAPES_TRIED = 1500

export async function survey(subject: Subject): Promise<Survey> {
  const seen = new Map<JavaObject, Sighting>()
  const followed = (world: World, kind: string): [JavaObject, Sighting][] =>
    (world.orbs.get(kind) ?? [])
      .slice(0, ORBS_FOLLOWED)
      .map((orb, index) => [
        orb,
        seen.get(orb) ?? seen.set(orb, { index, history: [], shapes: [] }).get(orb)!,
      ])
  const all = (world: World): Map<JavaObject, Sighting> =>
    new Map([...world.orbs.keys()].flatMap((kind) => followed(world, kind)))
  const { candidates } = subject.plan
  const likeliest = Math.max(...candidates.map(({ merit }) => merit))
  const awaited = candidates.filter(({ merit }) => merit === likeliest).map(({ kind }) => kind)
  const scale = { x: [0, 1], y: [0, 1], width: 512 }
  let [framesWithPair, shapesTried] = [0, 0]
  let drawsFromCorners = false
  const beforeCalls = new Map<JavaObject, Numbers>()

  const world = await watch(subject, {
    frame: (now) => {
      for (const [orb, { history }] of all(now))
        if (history.length < FRAMES_FOLLOWED) history.push(numbersIn(orb))
      if (awaited.some((kind) => followed(now, kind).length > 1) && ++framesWithPair >= FRAMES_FOLLOWED)
        stop()
    },
    call: ({ pair, proceed }, now) => {
      if (now.frames === 0)
        for (const orb of pair) if (!beforeCalls.has(orb)) beforeCalls.set(orb, numbersIn(orb))
      return proceed()
    },
    drew: (method, args, now) => {
      const [first, second, third] = args as number[]
      if (/^set[X]?[sS]cale$/.test(method)) scale.x = [first ?? 0, second ?? 1]
      if (/^set[Y]?[sS]cale$/.test(method)) scale.y = [first ?? 0, second ?? 1]
      if (method === 'setCanvasSize') scale.width = first ?? 512
      if (!(ROUND.test(method) || PLACED.test(method)) || framesWithPair === 0) return
      if (++shapesTried > MOST_SHAPES_TRIED) return
      const radius = ROUND.test(method) ? third : args.length > 4 ? Number(args[3]) / 2 : undefined
      for (const [orb, { shapes }] of all(now)) {
        if (shapes.length >= SHAPES_KEPT) continue
        const numbers = [...numbersIn(orb)]
        const [x, y] = [first, second].map((at) =>
          numbers.flatMap(([path, value]) => (value === at ? [path] : [])),
        )
        if (x.length > 0 && y.length > 0) shapes.push({ x, y, radius })
        const holds = (value: number): boolean =>
          numbers.some(([, held]) => Math.abs(held - value) < 1e-9 * third)
        drawsFromCorners ||=
          ROUND.test(method) && holds(first - third) && (holds(second - third) || holds(second + third))
      }
    },
  })
  // A bounce that goes wrong may have spoilt an orb by the end.
  for (const [orb, { history }] of all(world))
    if (history.length === 0) history.push(beforeCalls.get(orb) ?? numbersIn(orb))
  return {
    orbs: new Map(
      [...world.orbs.keys()].map((kind) => [kind, followed(world, kind).map(([, each]) => each)]),
    ),
    statics: new Map(world.statics.flatMap((holder) => [...numbersIn(holder as JavaObject)])),
    drawsFromCorners,
    hasFrames: world.frames > 1,
    canvas: {
      x: (scale.x[0] + scale.x[1]) / 2,
      y: (scale.y[0] + scale.y[1]) / 2,
      pixel: Math.abs(scale.x[1] - scale.x[0]) / scale.width,
    },
    failure: world.failure,
  }
}
