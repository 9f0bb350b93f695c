/** Why data is not a lesson, in words that a student can act on. */

import type { z } from 'zod'
import { sceneProblem } from '../../physics/scene-problem.ts'
import { massOf } from '../../physics/scene.ts'
import { quote, type Path, type Remark } from '../lesson-error.ts'
import type { Lesson } from '../lesson.ts'
import { LARGEST_NUMBER, LIMITS, SMALLEST_SIZE, TOO_DEEP, TOO_MANY_ORBS } from '../limits.ts'
import { orbSchema } from './scene-schema.ts'
import { FORMAT_VERSION, isRecord } from './schema.ts'
import { unknownKeys } from './unknown-keys.ts'

export const NOT_A_LESSON = 'This is not an Orb Lab lesson, which starts with { "format": "orblab"'

/** Enough to reach the slip in any one object that a person typed. */
const KEYS_SEARCHED = 100

/** What is checked before the schema, because it makes the rest pointless. */
export function outerProblem(data: unknown): Remark | undefined {
  if (!isRecord(data) || (data.format !== 'orblab' && data.scene === undefined)) {
    return { path: [], message: NOT_A_LESSON }
  }
  if (typeof data.version === 'number' && Number.isInteger(data.version) && data.version > FORMAT_VERSION) {
    const versions = `it is version ${data.version}, and this one reads up to ${FORMAT_VERSION}`
    return {
      path: [],
      message: `This lesson was saved by a newer Orb Lab: ${versions}. Update Orb Lab to open it`,
    }
  }
  const steps = Array.isArray(data.steps) ? data.steps : []
  if (steps.length > LIMITS.steps)
    return { path: ['steps'], message: `has more than the limit of ${LIMITS.steps} steps` }
  return (
    [[], ...steps.map((_, index) => ['steps', index])]
      .map((holder) => orbsProblem(data, [...holder, 'scene', 'orbs']))
      .find((problem) => problem) ?? depthProblem(data, [])
  )
}

/** A file's text is measured before it is parsed. This is for a lesson given as plain data. */
function depthProblem(value: unknown, path: Path): Remark | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  if (path.length >= LIMITS.jsonDepth) return { path: path.slice(0, 2), message: TOO_DEEP }
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const problem = typeof child === 'object' ? depthProblem(child, [...path, key]) : undefined
    if (problem) return problem
  }
  return undefined
}

/** Stops at the first bad orb. The whole schema would gather every fault, and overflow the stack on a long list. */
function orbsProblem(data: unknown, path: Path): Remark | undefined {
  const orbs = valueAt(data, path)
  if (!Array.isArray(orbs)) return undefined
  if (orbs.length > LIMITS.orbs) return { path, message: TOO_MANY_ORBS }
  for (const [index, orb] of orbs.entries()) {
    const issue = orbSchema.safeParse(orb).error?.issues[0]
    if (issue) return schemaProblem(data, { ...issue, path: [...path, index, ...issue.path] })
  }
  return undefined
}

export function schemaProblem(data: unknown, issue: z.core.$ZodIssue): Remark {
  const path = issue.path.filter((step) => typeof step !== 'symbol')
  const value = valueAt(data, path)
  if (value !== undefined) {
    const isQuoted = typeof value === 'string' && /^(-?\d+\.?\d*(e[-+]?\d+)?|true|false)$/i.test(value)
    const hint = isQuoted && /number|true/.test(issue.message) ? '. Leave out the quotes' : ''
    return { path, message: `expected ${issue.message}, but found ${describe(value)}${hint}` }
  }
  const slip = unknownKeys(data, KEYS_SEARCHED, path.slice(0, -1)).find(
    (key) => key.path.length === path.length && key.meant === path.at(-1),
  )
  const hint = slip ? `. Did you mean it where you wrote ${quote(String(slip.path.at(-1)))}?` : ''
  return { path, message: `is missing. Expected ${issue.message}${hint}` }
}

/** Why a lesson whose every value is allowed still cannot be run. */
export function physicalProblem({ scene }: Pick<Lesson, 'scene'>): Remark | undefined {
  for (const [index, orb] of scene.orbs.entries()) {
    if (orb.mass !== undefined) continue
    const mass = massOf(orb, scene.massRule)
    // The mass slider can cube a radius, so a mass from the rule gets more room than a typed one.
    if (mass <= LARGEST_NUMBER ** 2 && mass >= SMALLEST_SIZE ** 2) continue
    const size = mass > 1 ? 'large' : 'small'
    const message = `massRule gives this orb a mass too ${size} to calculate with. Give it a "mass" of its own`
    return { path: ['scene', 'orbs', index], message }
  }
  const problem = sceneProblem(scene)
  return problem && { path: ['scene', ...problem.path], message: problem.message }
}

/** As `physicalProblem`, for the scenes that steps bring. */
export function stepSceneProblem({ steps = [] }: Lesson): Remark | undefined {
  for (const [index, { scene }] of steps.entries()) {
    const problem = scene && physicalProblem({ scene })
    if (problem) return { ...problem, path: ['steps', index, ...problem.path] }
  }
  return undefined
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, step) => (typeof value === 'object' && value !== null ? Reflect.get(value, step) : undefined),
    data,
  )
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`
  if (value === Infinity || value === -Infinity) return 'one too large to calculate with'
  if (Array.isArray(value)) return 'a list in [ ]'
  return isRecord(value) ? 'keys and values in { }' : String(value)
}
