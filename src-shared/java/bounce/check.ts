/** "Check my bounce": finds the student's orbs and the method that bounces them, and puts each trial to it. */

import {
  directly,
  inProgram,
  isCalledAtTouch,
  unknownParameters,
  type Bench,
  type Meeting,
} from './attempts.ts'
import { habitsOf, type Habits } from './habits.ts'
import { layoutOf } from './layout.ts'
import { Orbs } from './orbs.ts'
import { kicksOf } from './pair.ts'
import { NO_BOUNCE, type Candidate, type Planned, type Planning } from './plan.ts'
import { survey } from './survey.ts'
import { pairFor, TRIALS } from './trials.ts'
import { judge, type Attempt, type Verdict } from './verdicts.ts'
import type { Subject } from './watch.ts'

export interface BounceReport {
  readonly summary: string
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

/** `run` calls `checkBounce` wherever a sketch may safely run. */
export async function reportOn(
  planning: Planning,
  method: string | undefined,
  run: (planned: Planned, request: Request) => Promise<BounceReport>,
): Promise<BounceReport> {
  if ('refusal' in planning) return { summary: planning.refusal }
  const own = planning.own && (await run(planning.own, { method, isStandIn: false }))
  if (own && !own.lacksOrbs) return own
  const standIn = planning.standIn && (await run(planning.standIn, { method, isStandIn: true }))
  if (standIn && !standIn.lacksOrbs) return standIn
  return own ?? cannot('it takes its orbs from your program, and needs a main method that makes two of them')
}

function cannot(reason: string): BounceReport {
  return { summary: `The check could not be set up: ${reason}. That says nothing about your bounce.` }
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
      const why = seen.failure
        ? `your program stopped with ${seen.failure}`
        : 'your program does not make two orbs by itself'
      refusal ??= { ...cannot(why), lacksOrbs: true }
      continue
    }
    const layout = layoutOf(sightings, seen, subject.plan.wholeFields)
    if (typeof layout !== 'string')
      return tryOrbs(subject, new Orbs(kind, layout, sightings, seen), seen.hasFrames, request)
    refusal ??= likeliest[0].merit > 0 ? cannot(layout) : undefined
  }
  return refusal ?? { summary: NO_BOUNCE }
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
  const { candidates } = subject.plan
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
  const headOns = new Map<Bench, Meeting | string>()
  for (const bench of benches)
    headOns.set(bench, hasFrames ? await inProgram(bench, TRIALS[0]) : 'not called')
  const bounces = (bench: Bench): boolean => {
    const meeting = headOns.get(bench)
    if (typeof meeting !== 'object') return bench.habits.bounces > 0
    return (
      bench.habits.bounces > 0 ||
      kicksOf(meeting.before, meeting.after)
        .flat()
        .some((change) => change !== 0)
    )
  }
  const choices = benches.filter((bench) => rankOf(bench) > 0 || bounces(bench))
  const bench =
    choices.find((each) => nameOf(each) === request.method) ?? choices.find(bounces) ?? choices.at(0)
  if (!bench) return { summary: NO_BOUNCE }
  const method = nameOf(bench)
  const named = { method, choices: choices.map(nameOf) }

  const isInProgram = typeof headOns.get(bench) === 'object'
  const unknown = unknownParameters(bench)
  if (!isInProgram && unknown.length > 0)
    return { ...named, ...cannot(`it does not know what to give ${method} for ${unknown.join(' and ')}`) }
  const isCalled = hasFrames && (isInProgram || bench.habits.calls > 0)
  const verdicts = judge(await attemptsOn(bench, isInProgram), {
    scale: orbs.scale,
    properties: orbs.properties,
    isCalled,
    hasBounced: bench.habits.bounces > 0,
    meetsDistantPairs: bench.habits.meetsDistantPairs,
    isStandIn: request.isStandIn,
  })
  const source = request.isStandIn
    ? 'Your program makes no orbs by itself, so the check made two with your constructor.'
    : isCalled || bench.habits.calls > 0
      ? 'The trials used two of your program’s own orbs.'
      : 'The trials used two of your program’s own orbs, though it was not seen to call this method.'
  return { ...named, verdicts, summary: `${tally(method, verdicts)} ${source}` }
}

async function attemptsOn(bench: Bench, isInProgram: boolean): Promise<Attempt[]> {
  const attempts: Attempt[] = []
  for (const trial of TRIALS) {
    const met = isInProgram ? await inProgram(bench, trial) : 'disturbed'
    const isSpared =
      trial.kind !== 'approaching' &&
      (met === 'not called' || (!isInProgram && isCalledAtTouch(bench.habits)))
    const meeting = typeof met === 'object' ? met : isSpared ? 'spared' : await directly(bench, trial)
    attempts.push({ trial, meeting, pair: pairFor(trial, bench.orbs.scale, bench.orbs.places[0]) })
  }
  return attempts
}

function tally(method: string, verdicts: readonly Verdict[]): string {
  const count = (wanted: Verdict['outcome']): number =>
    verdicts.filter(({ outcome }) => outcome === wanted).length
  const unsure = count('unsure')
  if (unsure === verdicts.length) return `The check could not judge ${method}.`
  const rest = unsure > 0 ? ` The check could not judge ${unsure} more.` : ''
  return `${method} passed ${count('passed')} of ${verdicts.length - unsure} trials.${rest}`
}
