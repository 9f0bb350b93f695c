/** Holds what a method did in each trial to the laws of an impact. */

import { message, type Message, type MessageCode, type MessageValues } from '../../words/message.ts'
import type { Meeting } from './attempts.ts'
import { exchangeOf, isKicked, whyNotABounce } from './exchange.ts'
import { figure, massesOf, ratioOf, SHARE_TOLERANCE, type Masses } from './masses.ts'
import type { Property } from './orbs.ts'
import { bounced, closingOf, kicksOf, normalOf, overlapOf, reachOf, type Pair } from './pair.ts'
import { positionFault, TOLERANCE } from './positions.ts'
import type { Scale, Trial } from './trials.ts'

/** 'unsure' blames nobody: the check could not set the trial up, or could not tell. */
export type Outcome = 'passed' | 'failed' | 'unsure'

interface Finding {
  readonly outcome: Outcome
  readonly remark: Message
}

export interface Verdict extends Finding {
  readonly trial: Trial['id']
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
  /** Whether it bounces two orbs that have sunk almost to each other's centres, as they are drawn. */
  readonly bouncesWhenSunk: boolean
  /** Whether the program's orbs only ever move along the x axis. */
  readonly isOnALine: boolean
  /** Whether the check made the orbs, so that their scale is a guess. */
  readonly isStandIn: boolean
}

/** What the trials show when they are taken together. */
interface Evidence extends Setting {
  readonly masses: Masses
  readonly bouncesParting: boolean
  readonly bouncesSome: boolean
  readonly notABounce: Message | undefined
}

const found = (outcome: Outcome, code: MessageCode, values?: MessageValues): Finding => ({
  outcome,
  remark: message(code, values),
})

export function judge(attempts: readonly Attempt[], setting: Setting): Verdict[] {
  const { scale, properties } = setting
  const meetingsOf = (kind: Trial['kind']): Meeting[] =>
    attempts.flatMap(({ trial, meeting }) =>
      trial.kind === kind && typeof meeting === 'object' ? [meeting] : [],
    )
  const [impacts, parting] = [meetingsOf('approaching'), meetingsOf('parting').at(0)]
  const exchanges = impacts.filter((meeting) => isKicked(meeting, scale)).map(exchangeOf)
  const sound = exchanges.filter(({ knocks, sideways }) => sideways < TOLERANCE && knocks[0] * knocks[1] >= 0)
  const evidence: Evidence = {
    ...setting,
    masses: massesOf(
      sound.map(({ share }) => share),
      properties,
      scale.radii,
    ),
    bouncesParting: parting !== undefined && isKicked(parting, scale),
    bouncesSome: exchanges.length > 0,
    notABounce: whyNotABounce(impacts, parting, meetingsOf('apart').at(0), scale),
  }
  return attempts.map((attempt) => verdictOn(attempt, evidence))
}

function verdictOn({ trial, pair, meeting }: Attempt, evidence: Evidence): Verdict {
  const { share } = evidence.masses
  if (typeof meeting !== 'object') {
    const finding = meeting ? found('passed', 'bounce.spared') : found('unsure', 'bounce.notSetUp')
    return { trial: trial.id, ...finding, before: pair, exact: bounced(pair, share, 1) }
  }
  const { before, after } = meeting
  const crash = crashIn(trial, meeting, evidence)
  const finding =
    crash ??
    (evidence.notABounce && { outcome: 'unsure' as const, remark: evidence.notABounce }) ??
    (trial.kind === 'approaching' ? impactFinding(meeting, evidence) : restFinding(trial, meeting, evidence))
  const own =
    trial.kind === 'approaching' && finding.outcome === 'passed' ? exchangeOf(meeting).restitution : 1
  const exact = bounced(before, share, Math.max(0, Math.min(1, own)))
  return {
    trial: trial.id,
    ...excused(finding, trial, meeting, evidence),
    before,
    after: crash ? undefined : after,
    exact,
  }
}

function crashIn({ kind }: Trial, { thrown, after }: Meeting, { isStandIn }: Evidence): Finding | undefined {
  if (thrown)
    return isStandIn
      ? found('unsure', 'bounce.threwOnOurs', { thrown })
      : found('failed', 'bounce.threw', { thrown })
  if (after.flatMap(Object.values).every(Number.isFinite)) return undefined
  return found('failed', kind === 'coincident' ? 'bounce.spoiltAtOneCentre' : 'bounce.spoilt')
}

/** A fault does no harm in a meeting that the program never has. */
function excused(
  finding: Finding,
  { kind, angle }: Trial,
  { isDirect }: Meeting,
  evidence: Evidence,
): Finding {
  if (finding.outcome !== 'failed') return finding
  if (evidence.isOnALine && angle !== 0)
    return found('unsure', 'bounce.offTheLine', { fault: finding.remark })
  // The program may screen such pairs before it calls. Called directly, the method gets no such help.
  const mayBeScreened =
    isDirect &&
    evidence.isCalled &&
    kind !== 'approaching' &&
    !(kind === 'apart' && evidence.meetsDistantPairs)
  return mayBeScreened ? found('unsure', 'bounce.mayBeScreened', { fault: finding.remark }) : finding
}

function mayBeFinishedElsewhere(
  { before, after, later, isDirect }: Meeting,
  { scale, isCalled }: Evidence,
): boolean {
  const closing = (pair: Pair): number => closingOf(pair, normalOf(before))
  return (
    (isDirect && isCalled) ||
    (later !== undefined && Math.abs(closing(later) - closing(after)) > scale.speed / 5)
  )
}

/** For an approaching pair whose velocities were left alone. */
function idleFinding(meeting: Meeting, evidence: Evidence): Finding {
  const { before, between } = meeting
  const misplaced = positionFault(meeting, evidence.scale)
  if (misplaced) return { outcome: 'failed', remark: misplaced }
  if (between && isKicked({ before, after: between }, evidence.scale)) return found('failed', 'bounce.undone')
  if (evidence.bouncesParting && !evidence.bouncesSome) return found('failed', 'bounce.backwards')
  if (mayBeFinishedElsewhere(meeting, evidence) || evidence.isStandIn) return found('unsure', 'bounce.idle')
  if (evidence.bouncesSome) return found('failed', 'bounce.missesSome')
  if (evidence.bouncesWhenSunk) return found('failed', 'bounce.late')
  return evidence.hasBounced || !evidence.isCalled
    ? found('unsure', 'bounce.idle')
    : found('failed', 'bounce.passesThrough')
}

function impactFinding(meeting: Meeting, evidence: Evidence): Finding {
  const { before, after } = meeting
  const { scale, masses } = evidence
  if (!isKicked(meeting, scale)) return idleFinding(meeting, evidence)
  const { knocks, sideways, share, restitution } = exchangeOf(meeting)
  const still = kicksOf(before, after).findIndex((kick) => Math.hypot(...kick) === 0)
  if (still >= 0 && Math.abs(masses.share - still) > SHARE_TOLERANCE)
    return mayBeFinishedElsewhere(meeting, evidence)
      ? found('unsure', 'bounce.oneHere')
      : found('failed', 'bounce.oneOnly')
  if (sideways >= TOLERANCE) return found('failed', 'bounce.sideways')
  if (knocks[0] * knocks[1] < -TOLERANCE) return found('failed', 'bounce.sameWay')
  if (restitution < -1) return found('failed', 'bounce.pulledTogether')
  if (masses.fault) return { outcome: 'failed', remark: masses.fault }
  if (Math.abs(share - masses.share) > SHARE_TOLERANCE)
    return found('failed', 'bounce.noMassesFit', { ratio: ratioOf(share) })
  if (restitution > 1 + TOLERANCE)
    return found('failed', 'bounce.gainsEnergy', { times: figure(restitution) })
  if (restitution < -TOLERANCE) return found('failed', 'bounce.stillApproaching')
  const misplaced = positionFault(meeting, scale)
  if (misplaced) return { outcome: 'failed', remark: misplaced }
  if (masses.doubt) return { outcome: 'unsure', remark: masses.doubt }
  const values = {
    ratio: ratioOf(share),
    restitution: figure(Math.abs(Number(restitution.toFixed(3)))),
    overlaps: overlapOf(after) >= TOLERANCE * reachOf(after),
  }
  if (restitution > 1 - TOLERANCE) return found('passed', 'bounce.elastic', values)
  // Nobody chooses a restitution of 0.111, but a slip in the impulse gives one.
  const isChosen = restitution > 0.98 || Math.abs(restitution - Number(restitution.toFixed(2))) < 3e-4
  return isChosen
    ? found('passed', 'bounce.inelastic', values)
    : found('unsure', 'bounce.oddRestitution', values)
}

/** For a pair whose velocities should be left alone. */
function restFinding({ kind }: Trial, meeting: Meeting, { scale, isCalled }: Evidence): Finding {
  const { before, after } = meeting
  if (kind === 'apart') {
    const isMoved = before.some((disc, i) => Math.hypot(after[i].x - disc.x, after[i].y - disc.y) > 0)
    if (!isKicked(meeting, scale) && !isMoved) return found('passed', 'bounce.leftApart')
    return isCalled ? found('failed', 'bounce.actsAfar') : found('passed', 'bounce.actsOnAny')
  }
  if (meeting.remembers) return found('unsure', 'bounce.remembers')
  if (isKicked(meeting, scale))
    return found('failed', kind === 'parting' ? 'bounce.sticks' : 'bounce.setMoving')
  const misplaced = positionFault(meeting, scale)
  if (misplaced) return { outcome: 'failed', remark: misplaced }
  return found('passed', kind === 'parting' ? 'bounce.leftParting' : 'bounce.unspoilt')
}
