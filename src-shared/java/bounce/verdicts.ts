/** Holds what a method did in each trial to the laws of an impact. */

import type { Meeting } from './attempts.ts'
import { figure, massesOf, ratioText, SHARE_TOLERANCE, type Masses } from './masses.ts'
import type { Property } from './orbs.ts'
import {
  bounced,
  closingOf,
  distanceOf,
  kicksOf,
  movedOn,
  normalOf,
  overlapOf,
  reachOf,
  relativeSpeedOf,
  timeSinceTouch,
  type Pair,
  type Vector,
} from './pair.ts'
import type { Scale, Trial } from './trials.ts'

/** 'unsure' blames nobody: the check could not set the trial up, or could not tell. */
export type Outcome = 'passed' | 'failed' | 'unsure'

export interface Verdict {
  readonly trial: string
  readonly outcome: Outcome
  readonly remark: string
  readonly before: Pair
  /** Missing when the method was not called, or threw. */
  readonly after?: Pair
  readonly exact: Pair
}

export interface Attempt {
  readonly trial: Trial
  /** The pair as it was set up. */
  readonly pair: Pair
  /** 'spared' means that the program never gives the method such a pair. */
  readonly meeting: Meeting | 'spared' | undefined
}

export interface Setting {
  readonly scale: Scale
  readonly properties: readonly Property[]
  /** Whether the program calls the method, and whether it was seen to bounce orbs there. */
  readonly isCalled: boolean
  readonly hasBounced: boolean
  readonly meetsDistantPairs: boolean
  /** Whether the check made the orbs, so that their scale is a guess. */
  readonly isStandIn: boolean
}

type Finding = readonly [Outcome, string]

/** As a share of the speed. It allows for floats, and for a small number added to a divisor. */
const TOLERANCE = 2e-3

/** What the velocities of an approaching pair show. */
interface Exchange {
  /** How much each orb was knocked back along the line of centres. */
  readonly knocks: readonly [number, number]
  readonly sideways: number
  readonly share: number
  readonly restitution: number
}

export function judge(attempts: readonly Attempt[], setting: Setting): Verdict[] {
  const { scale, properties } = setting
  const meetingOf = (kind: Trial['kind']): Meeting[] =>
    attempts.flatMap(({ trial, meeting }) =>
      trial.kind === kind && typeof meeting === 'object' ? [meeting] : [],
    )
  const exchanges = meetingOf('approaching')
    .filter((meeting) => isKicked(meeting, scale))
    .map(exchangeOf)
  const sound = exchanges.filter(({ knocks, sideways }) => sideways < TOLERANCE && knocks[0] * knocks[1] >= 0)
  const masses = massesOf(
    sound.map(({ share }) => share),
    properties,
    scale.radii,
  )
  const [parting, apart] = [meetingOf('parting').at(0), meetingOf('apart').at(0)]
  const isBackwards = parting !== undefined && isKicked(parting, scale)
  const notABounce = whyNotABounce(exchanges, parting, apart, meetingOf('approaching'), scale)

  return attempts.map(({ trial, pair, meeting }): Verdict => {
    const verdict = ([outcome, remark]: Finding, before: Pair, after?: Pair, restitution = 1): Verdict => ({
      trial: trial.name,
      outcome,
      remark,
      before,
      after,
      exact: bounced(before, masses.share, restitution),
    })
    if (meeting === undefined)
      return verdict(
        ['unsure', 'The check could not set this pair up in your program, so it says nothing about it.'],
        pair,
      )
    if (meeting === 'spared')
      return verdict(['passed', 'Your program does not give the method such a pair, so all is well.'], pair)
    const { before, after, thrown } = meeting
    if (thrown && setting.isStandIn)
      return verdict(
        ['unsure', `The method threw ${thrown}, but the orbs that the check made may be to blame.`],
        before,
      )
    const fault: Finding | undefined = thrown
      ? ['failed', `The method threw ${thrown}.`]
      : after.flatMap(Object.values).every(Number.isFinite)
        ? undefined
        : [
            'failed',
            `A number became NaN or infinite. ${trial.kind === 'coincident' ? 'The distance between the centres can be 0, so test for that before dividing by it.' : 'Look for a division by 0, or the square root of a negative number.'}`,
          ]
    const finding = fault ?? (notABounce ? (['unsure', notABounce] as Finding) : undefined)
    const [outcome, remark] =
      finding ??
      (trial.kind === 'approaching'
        ? impactFinding(meeting, masses, setting, isBackwards)
        : restFinding(trial, meeting, setting))
    const restitution = trial.kind === 'approaching' && !fault ? exchangeOf(meeting).restitution : 1
    const shown =
      restitution > -TOLERANCE && restitution < 1 && outcome !== 'failed' ? Math.max(0, restitution) : 1
    // The program may screen such pairs before it calls. Called directly, the method gets no such help.
    const mayBeScreened =
      meeting.isDirect &&
      setting.isCalled &&
      trial.kind !== 'approaching' &&
      !(trial.kind === 'apart' && setting.meetsDistantPairs)
    const judged: Finding =
      outcome === 'failed' && mayBeScreened
        ? [
            'unsure',
            `${remark} That does no harm if your program never gives it such a pair, which the check could not tell.`,
          ]
        : [outcome, remark]
    return verdict(judged, before, fault ? undefined : after, shown)
  })
}

function isKicked({ before, after }: Pick<Meeting, 'before' | 'after'>, { speed }: Scale): boolean {
  return Math.hypot(...kicksOf(before, after).flat()) > 1e-5 * speed
}

/** A method may go back to the moment of touching, and use the line of centres as it was then. */
function exchangeOf({ before, after }: Meeting): Exchange {
  const kicks = kicksOf(before, after)
  const along = ([nx, ny]: Vector): Exchange => {
    const closing = closingOf(before, [nx, ny])
    const [first, second] = kicks.map(([x, y]) => (x * nx + y * ny) / closing)
    const sideways = Math.hypot(...kicks.map(([x, y]) => x * ny - y * nx)) / relativeSpeedOf(before)
    return {
      knocks: [-first, second],
      sideways,
      share: first / (first - second),
      restitution: second - first - 1,
    }
  }
  const now = along(normalOf(before))
  const then = along(normalOf(movedOn(before, -timeSinceTouch(before))))
  return now.sideways >= TOLERANCE && then.sideways < TOLERANCE ? then : now
}

/** Methods that are sound in themselves, but that the laws of an impact do not fit. */
function whyNotABounce(
  exchanges: readonly Exchange[],
  parting: Meeting | undefined,
  apart: Meeting | undefined,
  impacts: readonly Meeting[],
  scale: Scale,
): string | undefined {
  const quickens = ({ before, after }: Meeting): number =>
    closingOf(after, normalOf(before)) - closingOf(before)
  if (impacts.some(({ before, after }) => Math.abs(reachOf(after) / reachOf(before) - 1) > TOLERANCE))
    return 'The method changes an orb’s size, as a merger does, so the check cannot judge it as a bounce.'
  const pulls = apart && isKicked(apart, scale) && quickens(apart) > 0
  // A bounce with its sign reversed pulls too, by as much at any distance.
  if (
    pulls &&
    !exchanges.every(
      ({ restitution }) => Math.abs(1 + restitution + quickens(apart) / closingOf(apart.before)) < TOLERANCE,
    )
  )
    return 'The method also pulls on orbs from a distance, so the check cannot tell the bounce from the pull.'
  const strengths = exchanges.map(({ restitution }) => 1 + restitution)
  const isSpring =
    strengths.length > 1 &&
    Math.max(...strengths) > 1.3 * Math.min(...strengths) &&
    Math.min(...strengths) > 0
  return isSpring && parting && isKicked(parting, scale) && quickens(parting) < 0
    ? 'The method pushes like a spring, over several frames, so the check cannot judge it as one impact.'
    : undefined
}

function impactFinding(meeting: Meeting, masses: Masses, setting: Setting, isBackwards: boolean): Finding {
  const { before, after, between, later, isDirect } = meeting
  const { scale } = setting
  const { knocks, sideways, share, restitution } = exchangeOf(meeting)
  const isFinishedElsewhere =
    later !== undefined &&
    Math.abs(closingOf(later, normalOf(before)) - closingOf(after, normalOf(before))) > scale.speed / 5
  const mayBeFinishedElsewhere = isFinishedElsewhere || (isDirect && setting.isCalled)
  if (!isKicked(meeting, scale)) {
    if (between && isKicked({ before, after: between }, scale))
      return [
        'failed',
        'Your program calls the method twice for each pair, and the second call undoes the first. Bounce only when they approach, or visit each pair once.',
      ]
    if (isBackwards)
      return [
        'failed',
        'These were approaching, but neither velocity changed. The method bounces orbs that are parting, so its test for approach is the wrong way round.',
      ]
    return mayBeFinishedElsewhere || setting.hasBounced || setting.isStandIn || !setting.isCalled
      ? [
          'unsure',
          'The method changed neither velocity. The bounce may be done elsewhere, or may wait on something that the check did not set.',
        ]
      : [
          'failed',
          'Orbs cannot pass through each other, but these overlapped and were approaching, and neither velocity changed.',
        ]
  }
  const still = kicksOf(before, after).findIndex((kick) => Math.hypot(...kick) === 0)
  if (still >= 0 && Math.abs(masses.share - still) > SHARE_TOLERANCE)
    return mayBeFinishedElsewhere
      ? ['unsure', 'The method changed only one of the two. Your program may see to the other elsewhere.']
      : [
          'failed',
          'Momentum is not conserved: only one orb changed its velocity. Give the two equal and opposite impulses, and look for a division of ints.',
        ]
  if (sideways >= TOLERANCE)
    return [
      'failed',
      'Smooth orbs push only along the line between their centres, but the velocity across that line changed too.',
    ]
  if (knocks[0] * knocks[1] < -TOLERANCE)
    return [
      'failed',
      'Momentum is not conserved: both orbs were pushed the same way. Give them equal and opposite impulses.',
    ]
  if (restitution < -1)
    return [
      'failed',
      'The orbs were pulled together, and now approach faster than before. The sign of the impulse is reversed.',
    ]
  if (masses.fault) return ['failed', masses.fault]
  if (Math.abs(share - masses.share) > SHARE_TOLERANCE)
    return [
      'failed',
      `Momentum is not conserved: this exchange needs masses of ${ratioText(share)}, and no one pair of masses fits all the trials. Work out one impulse from the old velocities, and give it to both orbs.`,
    ]
  if (restitution > 1 + TOLERANCE)
    return [
      'failed',
      `Energy is not conserved: they part ${figure(restitution)} times as fast as they approached, so the bounce makes kinetic energy.`,
    ]
  if (restitution < -TOLERANCE)
    return [
      'failed',
      'Orbs cannot pass through each other, but these are still approaching after the bounce.',
    ]
  const misplaced = placeFault(meeting, scale)
  if (misplaced) return ['failed', misplaced]
  if (masses.doubt) return ['unsure', masses.doubt]
  const laws =
    restitution > 1 - TOLERANCE
      ? `Momentum and energy are conserved, with masses of ${ratioText(share)}.`
      : `Momentum is conserved, with masses of ${ratioText(share)}. Energy is lost, as with a restitution of ${Math.abs(restitution).toFixed(2)}.`
  const isClear = overlapOf(after) < TOLERANCE * reachOf(after)
  return ['passed', isClear ? laws : `${laws} They still overlap, but are no longer closing.`]
}

/** For a pair whose velocities should be left alone. */
function restFinding({ kind }: Trial, meeting: Meeting, { scale, isCalled }: Setting): Finding {
  const { before, after } = meeting
  if (kind === 'apart') {
    const isMoved = before.some((disc, i) => Math.hypot(after[i].x - disc.x, after[i].y - disc.y) > 0)
    if (!isKicked(meeting, scale) && !isMoved) return ['passed', 'They are left alone, as they should be.']
    return isCalled
      ? [
          'failed',
          'These orbs were not touching, but the method acted on them. Compare the distance between their centres with the sum of their radii.',
        ]
      : ['passed', 'The method acts on any pair that it is given, so call it only for orbs that touch.']
  }
  if (isKicked(meeting, scale))
    return kind === 'parting'
      ? [
          'failed',
          'This pair was already parting, but its velocities changed. That is what makes orbs stick. Bounce only when they approach.',
        ]
      : ['failed', 'Energy is not conserved: these orbs were at rest, and the method set them moving.']
  const misplaced = placeFault(meeting, scale)
  if (misplaced) return ['failed', misplaced]
  return [
    'passed',
    kind === 'parting' ? 'Their velocities are left alone, as they should be.' : 'No number is spoilt.',
  ]
}

function placeFault({ before, after }: Meeting, { clearance, step }: Scale): string | undefined {
  const overlap = Math.max(0, overlapOf(before))
  const strayed = (from: Pair): number =>
    Math.max(...from.map((disc, i) => Math.hypot(after[i].x - disc.x, after[i].y - disc.y)))
  // A method may back the orbs up to where they touched, and may then play that time again.
  const since = closingOf(before) > 0 ? timeSinceTouch(before) : 0
  const [a, b] = movedOn(before, -since)
  const replayed = movedOn(
    [
      { ...after[0], x: a.x, y: a.y },
      { ...after[1], x: b.x, y: b.y },
    ],
    since,
  )
  if (since > 0 && Math.min(strayed([a, b]), strayed(replayed)) < clearance / 2) return undefined
  const aFrame = step * Math.max(...[...before, ...after].map(({ vx, vy }) => Math.hypot(vx, vy)))
  if (strayed(before) > overlap + clearance + aFrame)
    return `An orb was moved by ${figure(strayed(before))}, though they overlapped by only ${figure(overlap)}. Add a share of the overlap to each position, with += and not =.`
  const [nx, ny] = normalOf(before)
  const along = (after[1].x - after[0].x) * nx + (after[1].y - after[0].y) * ny
  return distanceOf(before) > 0 && along < distanceOf(before) - TOLERANCE * reachOf(before)
    ? 'The orbs were pushed further into each other, and should end touching or apart. The sign of the overlap is reversed.'
    : undefined
}
