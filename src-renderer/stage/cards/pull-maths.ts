/** The pull between two orbs, from Newton's law of gravitation to each acceleration. */

import { orbLabel } from '../../../src-shared/draw/scene/orb-label.ts'
import { orbLetter } from '../../../src-shared/draw/scene/orb-look.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import type { QuantityId } from '../../../src-shared/lesson/view.ts'
import type { Vector } from '../../../src-shared/physics/scene.ts'
import { pullBetween } from '../../../src-shared/run/quantities.ts'
import type { Frame } from '../../../src-shared/run/frame.ts'
import { isHidden } from '../../../src-shared/run/hidden.ts'
import { say } from '../../../src-shared/words/say.ts'
import { factor, num, tex, unit, type MathsStep } from './tex.ts'

interface Puller {
  readonly letter: string
  readonly label: string
  readonly mass: number
  readonly pinned: boolean
  /** From this pull alone, were the orb free. */
  readonly acceleration: number
}

/** Each value that the lesson hides is NaN. */
export interface PullFacts {
  readonly orbs: readonly Puller[]
  readonly apart: Vector
  readonly distance: number
  readonly force: number
  readonly G: number
  readonly softening: number
}

export function pullFacts(
  frame: Frame,
  { scene, view }: Lesson,
  pair: readonly number[],
): PullFacts | undefined {
  const places = pair.map((orb) => frame.id.indexOf(orb))
  const [i, j] = places
  const { G, softening } = frame.laws
  if (i < 0 || j < 0 || G === 0) return undefined
  const shown = (quantity: QuantityId, side: number): number =>
    isHidden(view, { quantity, orb: pair[side], other: pair[1 - side] }) ? NaN : 1
  const both = (quantity: QuantityId): number => shown(quantity, 0) * shown(quantity, 1)
  const [dx, dy] = [frame.x[j] - frame.x[i], frame.y[j] - frame.y[i]]
  const distance = Math.hypot(dx, dy)
  const perKilogram = (G * distance) / Math.hypot(distance, softening) ** 3
  const orbs = places.map((place, side) => ({
    letter: orbLetter(pair[side]),
    label: orbLabel(scene.orbs, pair[side]),
    mass: shown('mass', side) * frame.mass[place],
    pinned: scene.orbs[pair[side]]?.pinned ?? false,
    acceleration: shown('acceleration', side) * perKilogram * frame.mass[places[1 - side]],
  }))
  const seen = both('distance')
  return {
    orbs,
    G,
    softening,
    apart: { x: seen * dx, y: seen * dy },
    distance: seen * distance,
    force: both('pull') * pullBetween(frame, i, j),
  }
}

export function pullSteps({ orbs, apart, distance, force, G, softening }: PullFacts): MathsStep[] {
  const [a, b] = orbs
  const m = ({ letter }: Puller): string => tex`m_{\mathrm{${letter}}}`
  const product = tex`${factor(G)} \times ${factor(a.mass)} \times ${factor(b.mass)}`
  const law =
    softening === 0
      ? tex`\dfrac{G\,${m(a)} ${m(b)}}{d^2} = \dfrac{${product}}{${factor(distance)}^2}`
      : tex`\dfrac{G\,${m(a)} ${m(b)}\,d}{(d^2 + \varepsilon^2)^{3/2}} = \dfrac{${product} \times ${factor(distance)}}{(${factor(distance)}^2 + ${factor(softening)}^2)^{3/2}}`
  const pins = orbs.filter(({ pinned }) => pinned).map(({ label }) => say('maths.pinHolds', { orb: label }))
  return [
    {
      title: say('maths.distance'),
      words: say('maths.aboutDistance'),
      lines: [
        tex`d = \sqrt{\Delta x^2 + \Delta y^2} = \sqrt{${factor(apart.x)}^2 + ${factor(apart.y)}^2} = ${num(distance)}${unit('m')}`,
      ],
    },
    {
      title: say('maths.force'),
      words: say(softening === 0 ? 'maths.aboutForce' : 'maths.aboutSoftenedForce', {
        first: a.label,
        second: b.label,
      }),
      lines: [`F = ${law} = ${num(force)}${unit('N')}`],
    },
    {
      title: say('maths.accelerations'),
      words: [say('maths.aboutAccelerations'), ...pins].join(' '),
      lines: orbs.map(
        (orb) =>
          tex`a_{\mathrm{${orb.letter}}} = \dfrac{F}{${m(orb)}} = \dfrac{${num(force)}}{${num(orb.mass)}} = ${num(orb.acceleration)}${unit('m/s^2')}`,
      ),
    },
  ]
}
