/** "Check my bounce": finds the student's orbs and the method that bounces them, and puts each trial to it. */

import { message, type Message } from '../../words/message.ts'
import {
  directly,
  inProgram,
  isCalledAtTouch,
  unknownParameters,
  type Bench,
  type Meeting,
} from './attempts.ts'
import { isKicked } from './exchange.ts'
import { habitsOf, type Habits } from './habits.ts'
import { layoutOf } from './layout.ts'
import { Orbs } from './orbs.ts'
import type { Candidate, Planned, Planning } from './plan.ts'
import { survey } from './survey.ts'
import { pairFor, sunkScale, TRIALS } from './trials.ts'
import { judge, type Attempt, type Verdict } from './verdicts.ts'
import type { Subject } from './watch.ts'

export interface BounceReport {
  /** A sentence or a few. */
  readonly summary: readonly Message[]
  /** The method that was tried, and those that could be. */
  readonly method?: string
  readonly choices?: readonly string[]
  readonly verdicts?: readonly Verdict[]
  /** Set when the program made too few orbs. */
  readonly lacksOrbs?: true
}

export interface Request {
  /** The method that the student chose. */
  readonly method?: string
  readonly isStandIn: boolean
}

const NO_BOUNCE: BounceReport = { summary: [message('bounce.noneFound')] }

/** `run` calls `checkBounce` wherever a sketch may safely run. */
export async function reportOn(
  planning: Planning,
  method: string | undefined,
  run: (planned: Planned, request: Request) => Promise<BounceReport>,
): Promise<BounceReport> {
  if ('refusal' in planning) return { summary: [planning.refusal] }
  const own = planning.own && (await run(planning.own, { method, isStandIn: false }))
  if (own && !own.lacksOrbs) return own
  const standIn = planning.standIn && (await run(planning.standIn, { method, isStandIn: true }))
  if (standIn && !standIn.lacksOrbs) return standIn
  return own ?? cannot(message('bounce.needsMain'))
}

function cannot(reason: Message): BounceReport {
  return { summary: [message('bounce.cannotSetUp'), reason, message('bounce.noBlame')] }
}

export async function checkBounce(subject: Subject, request: Request): Promise<BounceReport> {
  const { candidates } = subject.plan
  const seen = await survey(subject)
  const likeliest = candidates.toSorted(
    (a, b) => Number(b.name === request.method) - Number(a.name === request.method) || b.merit - a.merit,
  )
  let refusal: BounceReport | undefined
  for (const kind of new Set(likeliest.map((each) => each.kind))) {
    const sightings = seen.orbs.get(kind) ?? []
    if (sightings.length < 2) {
      refusal ??= { ...cannot(seen.failure ?? message('bounce.makesNoOrbs')), lacksOrbs: true }
      continue
    }
    const layout = layoutOf(sightings, seen, subject.plan.wholeFields)
    if (!('code' in layout))
      return tryOrbs(subject, new Orbs(kind, layout, sightings, seen), seen.hasFrames, request)
    refusal ??= likeliest[0].merit > 0 ? cannot(layout) : undefined
  }
  return refusal ?? NO_BOUNCE
}

/** A method that has a bounce's name or does a bounce's work. What the program is seen to use comes first. */
function rank({ merit }: Candidate, { calls, bounces, pulls, isInner }: Habits): number {
  if (bounces > 0 && pulls === 0) return 100 + (isInner ? 0 : 10) + merit
  return merit > 0 ? merit + (calls > 0 ? 10 : 0) + (bounces + pulls > 0 ? 20 : 0) : 0
}

async function tryOrbs(
  subject: Subject,
  orbs: Orbs,
  hasFrames: boolean,
  request: Request,
): Promise<BounceReport> {
  const { candidates, predictsImpacts } = subject.plan
  const habits = await habitsOf(subject, orbs)
  const rankOf = ({ candidate }: Bench): number => rank(candidates[candidate], habits[candidate])
  const nameOf = ({ candidate }: Bench): string => candidates[candidate].name
  const benches = candidates
    .map((_, candidate): Bench => ({ subject, orbs, candidate, habits: habits[candidate] }))
    .filter(
      (bench) =>
        candidates[bench.candidate].kind === orbs.kind && (rankOf(bench) > 0 || bench.habits.pulls === 0),
    )
    .sort((a, b) => rankOf(b) - rankOf(a))
  // Orbs that seldom meet leave no habits, so each method is also given a pair that does.
  const headOns = new Map<Bench, Meeting>()
  for (const bench of hasFrames ? benches : []) {
    const met = predictsImpacts && !bench.habits.meetsOverlaps ? undefined : await inProgram(bench, TRIALS[0])
    if (typeof met === 'object' && met.isCalled) headOns.set(bench, met)
  }
  const bounces = (bench: Bench): boolean =>
    bench.habits.bounces > 0 || (headOns.has(bench) && isKicked(headOns.get(bench)!, orbs.scale))
  const choices = benches.filter((bench) => rankOf(bench) > 0 || bounces(bench))
  const bench =
    choices.find((each) => nameOf(each) === request.method) ?? choices.find(bounces) ?? choices.at(0)
  if (!bench) return NO_BOUNCE
  const method = nameOf(bench)
  const named = { method, choices: choices.map(nameOf) }

  const isInProgram = headOns.has(bench)
  const unknown = unknownParameters(bench)
  if (!isInProgram && unknown.length > 0)
    return { ...named, ...cannot(message('bounce.unknownArguments', { method, unknown })) }
  const isIdle = isInProgram && orbs.isSizeDrawn && !isKicked(headOns.get(bench)!, orbs.scale)
  const sunk = isIdle && (await inProgram(bench, TRIALS[0], sunkScale(orbs.scale)))
  const verdicts = judge(await attemptsOn(bench, isInProgram), {
    scale: orbs.scale,
    properties: orbs.properties,
    isCalled: hasFrames && (isInProgram || bench.habits.calls > 0),
    hasBounced: bench.habits.bounces > 0,
    meetsDistantPairs: bench.habits.meetsDistantPairs,
    bouncesWhenSunk: typeof sunk === 'object' && isKicked(sunk, orbs.scale),
    isOnALine: orbs.isOnALine,
    isStandIn: request.isStandIn,
  })
  const source = request.isStandIn
    ? 'standIns'
    : isInProgram || bench.habits.calls > 0
      ? 'own'
      : 'ownUncalled'
  const others = choices
    .filter(
      (each) => each !== bench && each.habits.bounces > 0 && !each.habits.isInner && !bench.habits.isInner,
    )
    .map(nameOf)
  const also = others.length > 0 ? [message('bounce.alsoUses', { others })] : []
  return { ...named, verdicts, summary: [tally(method, verdicts), message(`bounce.orbs.${source}`), ...also] }
}

async function attemptsOn(bench: Bench, isInProgram: boolean): Promise<Attempt[]> {
  const attempts: Attempt[] = []
  for (const trial of TRIALS) {
    // A method that only ever meets orbs at a touch can still be given a parting pair, if the program moves them apart first.
    const isUnmet = isCalledAtTouch(bench) && trial.kind !== 'approaching'
    const met =
      isInProgram && !(isUnmet && trial.kind !== 'parting') ? await inProgram(bench, trial) : 'disturbed'
    const isSpared = isUnmet || (trial.kind !== 'approaching' && met === 'uncalled')
    const meeting = typeof met === 'object' ? met : isSpared ? 'spared' : await directly(bench, trial)
    attempts.push({ trial, meeting, pair: pairFor(trial, bench.orbs.scale, bench.orbs.places[0]) })
  }
  return attempts
}

function tally(method: string, verdicts: readonly Verdict[]): Message {
  const count = (wanted: Verdict['outcome']): number =>
    verdicts.filter(({ outcome }) => outcome === wanted).length
  const isImpact = ({ trial }: Verdict): boolean =>
    TRIALS.some(({ id, kind }) => id === trial && kind === 'approaching')
  if (count('failed') === 0 && verdicts.filter(isImpact).every(({ outcome }) => outcome === 'unsure'))
    return message('bounce.notJudged', { method })
  return message('bounce.tally', {
    method,
    passed: count('passed'),
    trials: verdicts.length,
    unsure: count('unsure'),
  })
}
