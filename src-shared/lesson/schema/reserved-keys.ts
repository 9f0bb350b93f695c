/** Keys that version 2 sets aside for physics that the engine does not have yet. To ignore one would give a wrong answer. */

import { message } from '../../words/message.ts'
import type { Path, Remark } from '../lesson-error.ts'
import { isRecord, scenePaths, valueAt } from './layout.ts'

const OF_SCENE = ['friction', 'air', 'coulomb', 'tracks', 'links', 'forces', 'bursts', 'zones']
const OF_ORB = [
  'restitution',
  'friction',
  'contact',
  'inertia',
  'spin',
  'angle',
  'dragCoefficient',
  'damping',
  'charge',
]

export function reservedKeyProblem(data: unknown): Remark | undefined {
  const keyIn = (holder: unknown, keys: readonly string[]): string | undefined =>
    isRecord(holder) ? keys.find((key) => holder[key] !== undefined) : undefined
  const refusal = (holder: Path, key: string): Remark => ({
    path: [...holder, key],
    message: message('reader.notYet', { key }),
  })
  for (const path of scenePaths(data)) {
    const ofScene = keyIn(valueAt(data, path), OF_SCENE)
    if (ofScene) return refusal(path, ofScene)
    const orbs = valueAt(data, [...path, 'orbs'])
    for (const [index, orb] of Array.isArray(orbs) ? orbs.entries() : []) {
      const ofOrb = keyIn(orb, OF_ORB)
      if (ofOrb) return refusal([...path, 'orbs', index], ofOrb)
    }
  }
  return undefined
}
