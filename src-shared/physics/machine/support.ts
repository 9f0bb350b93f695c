/** What the resting constraints of a machine are doing at the start of a step, and the forces that this takes. */

import { termOfProduct } from '../series/series.ts'
import type { Assembly } from './assembly.ts'
import { chooseModes, isReal, signOf, slipRateOf, type Answer, type Term } from './modes.ts'
import type { Motion } from './motion.ts'
import type { Constraint, Row } from '../constraints/constraint.ts'

export interface Support extends Answer {
  readonly terms: readonly Term[]
}

/**
 * A contact at rest holds up to its static limit. Those that slip even so are given their kinetic friction, and the
 * question is asked again. There is no answer if the machine has jammed. One contact may be tried as if it were smooth.
 */
export function supportOf(assembly: Assembly, smoothed?: Constraint): Support | undefined {
  const { motion, free, strength, setting } = assembly
  let terms = assembly.resting.map((constraint): Term => {
    const friction = constraint === smoothed ? undefined : constraint.friction
    const slip = friction ? assembly.rateOf(friction.row) : 0
    const mayStick = Math.abs(slip) <= assembly.stoppedAt(constraint)
    const coefficient = (mayStick ? friction?.static : friction?.kinetic) ?? 0
    return {
      constraint,
      coefficient,
      mayStick,
      given: 0,
      guess: { force: 1, slip: mayStick ? 0 : signOf(slip) },
    }
  })
  for (;;) {
    const bias = (row: Row): number => biasOf(motion, row, 0)
    const question = { terms, inverseMass: motion.inverseMass, free, sizes: strength, bias }
    const answer = chooseModes(question, setting.books)
    if (!answer) return undefined
    const breaksAway = ({ constraint, coefficient }: Term, t: number): boolean =>
      coefficient > (constraint.friction?.kinetic ?? 0) &&
      answer.modes[t].force !== 0 &&
      answer.modes[t].slip !== 0 &&
      isReal(slipRateOf(question, constraint, answer), constraint.row, answer)
    if (!terms.some(breaksAway)) return { ...answer, terms }
    terms = terms.map((term, t) => ({
      ...term,
      guess: answer.modes[t],
      coefficient: breaksAway(term, t) ? term.constraint.friction!.kinetic : term.coefficient,
    }))
  }
}

/** What a row's turning adds to term k of the rate of change of its rate. At k = 0 it is the familiar v² / r. */
export function biasOf({ velocities, unit }: Motion, { at, by, opposite }: Row, k: number): number {
  let sum = 0
  for (let e = 0; e < at.length; e++) {
    // The velocity is known only up to term k, which leaves out just the term that is being solved for.
    if (by[e].degree === 0 || (opposite[e] >= 0 && opposite[e] < e)) continue
    const entry = by[e].upTo(k + 1)
    const own = termOfProduct(velocities[at[e]].upTo(k), entry, k + 1)
    sum += opposite[e] < 0 ? own : own - termOfProduct(velocities[at[opposite[e]]].upTo(k), entry, k + 1)
  }
  return (sum * (k + 1)) / unit
}
