/** The pairs that "Check my bounce" tries, and the laws that it holds the results to. */

/** x, y, vx, vy and radius. */
export type Orb = readonly [number, number, number, number, number]

export interface Trial {
  readonly name: string
  readonly orbs: readonly [Orb, Orb]
}

/** Each pair overlaps a little, as it would when a frame finds it. */
export const TRIALS: readonly Trial[] = [
  {
    name: 'Head-on',
    orbs: [
      [0.451, 0.5, 0.2, 0, 0.05],
      [0.549, 0.5, -0.1, 0, 0.05],
    ],
  },
  {
    name: 'Glancing',
    orbs: [
      [0.45, 0.45, 0.3, 0, 0.05],
      [0.509, 0.529, 0, 0, 0.05],
    ],
  },
  {
    name: 'Unequal',
    orbs: [
      [0.4, 0.5, 0.2, 0.05, 0.09],
      [0.514, 0.533, -0.1, 0, 0.03],
    ],
  },
  {
    name: 'Already parting',
    orbs: [
      [0.451, 0.5, -0.2, 0, 0.05],
      [0.549, 0.5, 0.1, 0, 0.05],
    ],
  },
  {
    name: 'Same centre',
    orbs: [
      [0.5, 0.5, 0.1, 0, 0.05],
      [0.5, 0.5, -0.1, 0, 0.05],
    ],
  },
]

/** The harness starts each result with this, to tell it from what the student prints. */
const RESULT = '\u0001'
/** Loose enough for a student's floats. */
const TOLERANCE = 1e-5

export interface Verdict {
  readonly trial: string
  readonly holds: boolean
  readonly remark: string
}

/** `printed` is all that the harness wrote. */
export function judgeBounce(printed: string): Verdict[] {
  const results = printed
    .split('\n')
    .filter((line) => line.startsWith(RESULT))
    .map((line) => line.slice(1))
  return TRIALS.map((trial, i) => {
    const result = results.at(i) ?? 'did not finish. Look for a loop that never ends'
    const [holds, remark] = /^(threw|did)/.test(result)
      ? [false, `The method ${result}.`]
      : judge(trial, result.split(' ').map(Number))
    return { trial: trial.name, holds, remark }
  })
}

function judge({ orbs }: Trial, after: readonly number[]): [boolean, string] {
  if (!after.every(Number.isFinite))
    return [
      false,
      'A number became NaN or infinite. The distance between the centres can be 0, so test for that before dividing by it.',
    ]
  const [a, b] = orbs
  const distance = Math.hypot(b[0] - a[0], b[1] - a[1])
  const [nx, ny] = distance > 0 ? [(b[0] - a[0]) / distance, (b[1] - a[1]) / distance] : [1, 0]
  const before = [a.slice(2, 4), b.slice(2, 4)]
  const now = [after.slice(2, 4), after.slice(6, 8)]
  const [kickA, kickB] = now.map(([vx, vy], i) => [vx - before[i][0], vy - before[i][1]])
  const closing = ([p, q]: number[][]): number => (p[0] - q[0]) * nx + (p[1] - q[1]) * ny
  const isChanged = Math.hypot(...kickA, ...kickB) > TOLERANCE
  if (closing(before) < 0)
    return isChanged
      ? [
          false,
          'Orbs cannot pull on each other in a bounce, but this pair was already parting and its velocities changed. That is what makes orbs stick. Bounce only when they approach.',
        ]
      : [true, 'Left alone, as it should be.']
  if (!isChanged && distance > 0)
    return [
      false,
      'Orbs cannot pass through each other, but these were approaching and neither velocity changed.',
    ]

  const imbalance = (power: number): number =>
    Math.hypot(...[0, 1].map((axis) => kickA[axis] + (b[4] / a[4]) ** power * kickB[axis]))
  const power = [1, 2, 3].find((each) => imbalance(each) < TOLERANCE)
  const figure = (value: number): string => value.toPrecision(3).replace('-', '−')
  if (power === undefined) {
    const momentum = ([p, q]: number[][]): string =>
      `(${[0, 1].map((axis) => figure(a[4] * p[axis] + b[4] * q[axis])).join(', ')})`
    return [
      false,
      `Momentum is not conserved: with radius as mass it went from ${momentum(before)} to ${momentum(now)}. Give the two orbs equal and opposite impulses.`,
    ]
  }
  if (distance > 0 && Math.abs(kickA[0] * ny - kickA[1] * nx) > TOLERANCE)
    return [
      false,
      'Smooth orbs push only along the line between their centres, but the velocity across that line changed too.',
    ]
  const energy = ([p, q]: number[][]): number =>
    a[4] ** power * (p[0] ** 2 + p[1] ** 2) + b[4] ** power * (q[0] ** 2 + q[1] ** 2)
  const gain = energy(now) / energy(before) - 1
  if (gain > TOLERANCE)
    return [
      false,
      `Energy is not conserved: the bounce made ${figure(100 * gain)}% more kinetic energy than there was.`,
    ]
  if (distance === 0) return [true, 'No NaN, and no law broken.']
  const restitution = -closing(now) / closing(before)
  if (restitution < -TOLERANCE)
    return [false, 'Orbs cannot pass through each other, but these are still approaching after the bounce.']
  const mass = power === 1 ? '' : ` Mass goes as radius ${power === 2 ? 'squared' : 'cubed'}.`
  return [
    true,
    gain > -TOLERANCE
      ? `Momentum and energy are conserved.${mass}`
      : `Momentum is conserved. Energy is lost, as with a restitution of ${Math.abs(restitution).toFixed(2)}.${mass}`,
  ]
}
