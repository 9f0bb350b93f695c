/** Why a slider can have no effect on a scene, and the edit that would give it one. */

import {
  setClassroom,
  setLaws,
  takeMassesFromRadius,
  type Edit,
} from '../../src-shared/lesson/editing/edits.ts'
import type { Scene } from '../../src-shared/physics/scene.ts'

export interface Idle {
  readonly why: string
  readonly fix?: { readonly label: string; readonly edit: Edit }
}

export function idleRestitution({ contact, walls, orbs }: Scene): Idle | undefined {
  if (orbs.length === 0) return undefined
  const walled = Object.values(walls).some((place) => place !== undefined)
  if (contact === 'bounce')
    return orbs.length === 1 && !walled ? { why: 'Nothing to bounce off. Add an orb or a wall.' } : undefined
  const does = contact === 'merge' ? 'merge' : 'pass through'
  return {
    why: walled ? `Orbs ${does}, so it acts only on walls.` : `No effect: orbs ${does}.`,
    fix: { label: 'Make them bounce', edit: (lesson) => setLaws(lesson, { contact: 'bounce' }) },
  }
}

export function idleMassRule({ orbs, massRule }: Scene): Idle | undefined {
  if (orbs.length === 0) return undefined
  const ruled = orbs.filter((orb) => orb.mass === undefined)
  if (ruled.length === 0) {
    return {
      why: 'No effect: every orb has a typed mass.',
      fix: { label: 'Take masses from radius', edit: takeMassesFromRadius },
    }
  }
  const alike = ruled.length === orbs.length && ruled.every((orb) => orb.radius === ruled[0].radius)
  if (alike) return { why: 'All orbs are one size, so their masses stay equal. Give one another radius.' }
  if (ruled.every((orb) => orb.radius === massRule.radius)) {
    return {
      why: 'No effect: the only orbs with no typed mass are the size that the rule starts from. Give one another radius.',
    }
  }
  return undefined
}

export function idleG({ orbs }: Scene): Idle | undefined {
  if (orbs.length === 1) return { why: 'No effect: a pull needs two orbs. Add another.' }
  return orbs.length > 1 && orbs.every((orb) => orb.pinned)
    ? { why: 'No effect: every orb is pinned. Unpin one.' }
    : undefined
}

export function idleFps({ method, classroom }: Scene): Idle | undefined {
  if (method !== 'classroom' || classroom.clock !== 'measured') return undefined
  return {
    why: 'No effect: the measured clock never waits between frames.',
    fix: { label: 'Use the fixed clock', edit: (lesson) => setClassroom(lesson, { clock: 'fixed' }) },
  }
}
