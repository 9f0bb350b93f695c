/** Proving that a step's challenge can be met, with the solution that its boxes hold. */

import { isComplete } from '../lesson/challenge.ts'
import { Refusal } from '../lesson/editing/refusal.ts'
import { solutionOf, possibleScene } from '../lesson/inputs.ts'
import type { Remark } from '../lesson/lesson-error.ts'
import type { Lesson } from '../lesson/lesson.ts'
import { settingOf } from '../lesson/steps.ts'
import { message, type Message } from '../words/message.ts'
import { verdictInWords } from './challenge-words.ts'
import { isHidden } from './hidden.ts'
import { verdictOf } from './judge.ts'
import { targetScene } from './match.ts'
import { quantityName } from './quantities.ts'
import { playedScene } from './viewing.ts'
import { translated } from '../words/lesson-words.ts'

/** Paths start at the step. What cannot be run in time is not judged. */
export function challengeProblems(lesson: Lesson, index: number, inTime: () => boolean): Remark[] {
  const problem = problemOf(lesson, index, inTime)
  return problem ? [{ path: ['challenge'], message: problem }] : []
}

function problemOf(lesson: Lesson, index: number, inTime: () => boolean): Message | undefined {
  const { challenge, inputs = [], locked, at, play, trials, hidden = [] } = lesson.steps![index]
  if (!challenge) return undefined
  const start = { ...lesson, ...settingOf(lesson, index) }
  if (!isComplete(challenge, start.scene)) return message(`challengeCheck.needs.${challenge.goal}`)
  if (challenge.goal === 'reading' && challenge.least! > challenge.most!)
    return message('challengeCheck.emptyRange')
  const secrets = { hidden: [...hidden, ...(start.view.hidden ?? [])] }
  if (challenge.goal === 'match' && isHidden(secrets, challenge.measure!))
    return message('challengeCheck.hiddenGraph')
  if (playedScene(start).method !== 'exact') return message('challengeCheck.classroom')
  if (locked?.includes('clock')) return message('challengeCheck.clockLocked')
  if (at || play !== undefined || trials) return message('challengeCheck.playsItself')
  if (inputs.length === 0) return message('challengeCheck.noBoxes')
  const solution = solutionOf(start.scene, inputs)
  if (!solution) return message('challengeCheck.noSolution')
  try {
    const scene = possibleScene(start, inputs, solution)
    if (!scene) return message('challengeCheck.impossible')
    const verdict = verdictOf(challenge, scene, inTime, scene)
    if (!verdict || verdict.is === 'met') return undefined
    const names = {
      orb: translated(scene.orbs[challenge.orb ?? -1]?.name) ?? message('challengeCheck.theOrb'),
      other: translated(scene.orbs[challenge.other ?? -1]?.name) ?? message('challengeCheck.theOther'),
      reading: challenge.measure
        ? message('app.quoted', { name: quantityName(challenge.measure.quantity) })
        : '',
    }
    const what = verdictInWords(verdict, challenge, names, { ...start.view, hidden: [] })
    return message('challengeCheck.solutionMisses', { what })
  } catch (error) {
    if (error instanceof Refusal && error.reason)
      return message('challengeCheck.refused', { reason: error.reason })
    throw error
  }
}

/** What is probably a slip, though the step would still work. */
export function challengeWarnings(lesson: Lesson, index: number, inTime?: () => boolean): Remark[] {
  const { challenge } = lesson.steps![index]
  const { scene } = settingOf(lesson, index)
  const isJudged = challenge && isComplete(challenge, scene) && scene.method === 'exact'
  return isJudged && verdictOf(challenge, scene, inTime, targetScene(lesson, index))?.is === 'met'
    ? [{ path: ['challenge'], message: message('challengeCheck.alreadyMet') }]
    : []
}
