/** One impact, worked through with its own numbers. Every result is the engine's own. */

import { denoised } from '../../../src-shared/words/figures.ts'
import type { Vector } from '../../../src-shared/physics/scene.ts'
import { scaled, sum, type ImpactFacts, type Party, type When } from './impact-facts.ts'
import { factor, num, pair, tex, unit, type Step } from './tex.ts'

const SPEED = unit('m/s')
const AT_REST = { x: 0, y: 0 }

const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y
const v = ({ letter }: Party): string => tex`\vec v_{\mathrm{${letter}}}`
const m = ({ letter }: Party): string => tex`m_{\mathrm{${letter}}}`

export function impactSteps(facts: ImpactFacts): Step[] {
  if (facts.kind === 'merge') return [mergedVelocity(facts), mergedImpulse(facts), energy(facts)]
  if (facts.shared)
    return [lineOfCentres(facts), closingSpeed(facts), sharedImpulse(facts), sharedVelocities(facts)]
  return [lineOfCentres, closingSpeed, restitution, impulse, newVelocities, energy].map((step) => step(facts))
}

function closing({ a, b, normal }: ImpactFacts): number {
  return dot(sum([a.before, scaled(b?.before ?? AT_REST, -1)]), normal)
}

/** The size of the velocities, beside which a part of one may be only rounding. */
function speedScale({ free }: ImpactFacts): number {
  return Math.max(0, ...free.map(({ before }) => Math.hypot(before.x, before.y) || 0))
}

function lineOfCentres({ a, b, hit, normal }: ImpactFacts): Step {
  if (!b)
    return {
      title: 'The line of the push',
      words: `A smooth wall pushes only at right angles to itself. This arrow of length 1 points from ${a.label} into ${hit}.`,
      lines: [tex`\hat n = ${pair(normal)}`],
    }
  const distance = Math.hypot(b.x - a.x, b.y - a.y)
  return {
    title: 'The line of centres',
    words: `Smooth orbs push only along the line through their centres. This arrow of length 1 points from ${a.label} to ${b.label}.`,
    lines: [
      tex`\hat n = \dfrac{\vec r_{\mathrm{${b.letter}}} - \vec r_{\mathrm{${a.letter}}}}{d} = \dfrac{${pair(b)} - ${pair(a)}}{${num(distance)}} = ${pair(normal)}`,
    ],
  }
}

function closingSpeed(facts: ImpactFacts): Step {
  const { a, b, free, normal } = facts
  const among = speedScale(facts)
  const [symbols, numbers] =
    b && free.length === 2
      ? [`(${v(a)} - ${v(b)})`, tex`\big(${pair(a.before, among)} - ${pair(b.before, among)}\big)`]
      : [v(a), pair(a.before, among)]
  const parting =
    closing(facts) < 0
      ? ' It is below zero: they were already parting, and the classroom method bounces them all the same.'
      : ''
  return {
    title: 'The closing speed',
    words: `Only the motion along that line counts. The sideways part carries on unchanged.${parting}`,
    lines: [
      tex`u = ${symbols} \cdot \hat n = ${numbers} \cdot ${pair(normal)} = ${num(closing(facts))}${SPEED}`,
    ],
  }
}

function restitution(facts: ImpactFacts): Step {
  const { restitution: e } = facts
  return {
    title: 'Restitution',
    words: 'The restitution e is the share of the closing speed that comes back as parting speed.',
    lines: [tex`u' = e\,u = ${num(e)} \times ${factor(closing(facts))} = ${num(e * closing(facts))}${SPEED}`],
  }
}

function impulse(facts: ImpactFacts): Step {
  const { a, free, hit, restitution: e, normal } = facts
  const [, b] = free
  const result = `${num(-dot(facts.impulse, normal))}${unit(tex`N{\cdot}s`)}`
  const u = factor(closing(facts))
  if (free.length === 1) {
    return {
      title: 'The impulse',
      words: `Nothing can move ${hit}, so ${a.label} alone must lose the closing speed and gain the parting speed.`,
      lines: [
        tex`J = ${m(a)}\,(1 + e)\,u = ${factor(a.mass)} \times (1 + ${num(e)}) \times ${u} = ${result}`,
      ],
    }
  }
  return {
    title: 'The impulse',
    words:
      'Each orb gets the same impulse J, in opposite directions. Together, their changes of speed J/m turn closing into parting.',
    lines: [
      tex`J = \dfrac{(1 + e)\,u}{1/${m(a)} + 1/${m(b)}} = \dfrac{(1 + ${num(e)}) \times ${u}}{1/${factor(a.mass)} + 1/${factor(b.mass)}} = ${result}`,
    ],
  }
}

function newVelocities(facts: ImpactFacts): Step {
  const { free, normal } = facts
  const among = speedScale(facts)
  const J = num(-dot(facts.impulse, normal))
  return {
    title: 'The new velocities',
    words:
      free.length === 2
        ? 'The same impulse changes the velocity of the lighter orb more.'
        : 'Only the part along the line changes.',
    lines: free.map((party, index) => {
      const sign = index === 0 ? '-' : '+'
      return tex`${v(party)}' = ${v(party)} ${sign} \dfrac{J}{${m(party)}}\,\hat n = ${pair(party.before, among)} ${sign} \dfrac{${J}}{${num(party.mass)}}\,${pair(normal)} = ${pair(party.after, among)}${SPEED}`
    }),
  }
}

function energy({ kinetic, heat }: ImpactFacts): Step {
  const shown = (when: When): string => num(denoised(kinetic[when], kinetic.before))
  return {
    title: 'The energy',
    words: 'Add up ½mv² before and after. Whatever kinetic energy has gone is now thermal energy.',
    lines: [
      tex`E_{\text{thermal}} = K - K' = ${shown('before')} - ${shown('after')} = ${num(denoised(heat, kinetic.before))}${unit('J')}`,
    ],
  }
}

function sharedImpulse({ impulse: given, normal }: ImpactFacts): Step {
  return {
    title: 'The impulse',
    words:
      'Other contacts pushed in the same instant, so no formula for two orbs gives it. All the impulses are solved for together, so that each contact parts at e times its closing speed.',
    lines: [tex`J = ${num(-dot(given, normal))}${unit(tex`N{\cdot}s`)}`],
  }
}

function sharedVelocities(facts: ImpactFacts): Step {
  const among = speedScale(facts)
  return {
    title: 'The new velocities',
    words: 'Each velocity changes by all the impulses on that orb, this one among them, over its mass.',
    lines: facts.free.map(
      (party) =>
        tex`${v(party)}' = ${v(party)} + \dfrac{\sum \vec J}{${m(party)}} = ${pair(party.after, among)}${SPEED}`,
    ),
  }
}

function mergedVelocity(facts: ImpactFacts): Step {
  const { a, free, hit } = facts
  const [, b] = free
  const title = 'The shared velocity'
  const among = speedScale(facts)
  if (free.length === 1)
    return {
      title,
      words: `${a.label} joins ${hit}, which is pinned, so it stops.`,
      lines: [tex`\vec v' = ${pair(a.after)}${SPEED}`],
    }
  return {
    title,
    words: 'The two become one orb, which has all their mass and all their momentum.',
    lines: [
      tex`\vec v' = \dfrac{${m(a)} ${v(a)} + ${m(b)} ${v(b)}}{${m(a)} + ${m(b)}} = \dfrac{${factor(a.mass)}\,${pair(a.before, among)} + ${factor(b.mass)}\,${pair(b.before, among)}}{${num(a.mass)} + ${num(b.mass)}} = ${pair(a.after, among)}${SPEED}`,
    ],
  }
}

function mergedImpulse(facts: ImpactFacts): Step {
  const { a, hit, impulse: given } = facts
  const among = speedScale(facts)
  return {
    title: 'The impulse',
    words: `This is the change in the momentum of ${a.label}. Its opposite goes to ${hit}.`,
    lines: [
      tex`\vec J = ${m(a)}\,(\vec v' - ${v(a)}) = ${factor(a.mass)}\,\big(${pair(a.after, among)} - ${pair(a.before, among)}\big) = ${pair(given)}${unit(tex`N{\cdot}s`)}`,
    ],
  }
}
