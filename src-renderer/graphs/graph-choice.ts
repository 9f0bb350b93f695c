/** What the Graphs tab offers, and what it shows until something is chosen. */

import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import type { Graph, QuantityId } from '../../src-shared/lesson/view.ts'
import type { Scene } from '../../src-shared/physics/scene.ts'
import { QUANTITIES } from '../../src-shared/run/quantities.ts'
import { pickedOrbs } from '../../src-shared/run/traces.ts'
import type { MessageCode } from '../../src-shared/words/message.ts'

export const MOST_CURVES = 8
/** A scene of more orbs than this opens on the system's curve alone. */
const FEW_CURVES = 5
const MOST_OFFERED = 10

const GROUPS: readonly (readonly [MessageCode, readonly QuantityId[]])[] = [
  ['graphGroup.position', ['x', 'y', 'height', 'distance']],
  ['graphGroup.velocity', ['vx', 'vy', 'speed', 'direction', 'angle']],
  ['graphGroup.momentum', ['momentum-x', 'momentum-y', 'momentum', 'impulse', 'angular-momentum']],
  ['graphGroup.energy', ['kinetic', 'potential', 'mechanical', 'thermal', 'energy']],
  ['graphGroup.gravity', ['ax', 'ay', 'acceleration', 'force-x', 'force-y', 'force', 'pull']],
  ['graphGroup.orbit', ['period', 'semi-major-axis', 'eccentricity']],
  ['graphGroup.gas', ['mean-kinetic', 'rms-speed', 'pressure']],
  ['graphGroup.other', ['impacts', 'mass', 'radius']],
]

export function isBoxed({ walls }: Pick<Scene, 'walls'>): boolean {
  return [walls.left, walls.right, walls.bottom, walls.top].every((place) => place !== undefined)
}

/** Leaves out what does not exist in this scene, unless it is the one chosen. */
export function quantityGroups(scene: Scene, chosen: QuantityId): (readonly [MessageCode, QuantityId[]])[] {
  const pulls = scene.G !== 0
  const exists: Partial<Record<QuantityId, boolean>> = {
    height: scene.walls.bottom !== undefined,
    pressure: isBoxed(scene),
    pull: pulls,
    period: pulls,
    'semi-major-axis': pulls,
    eccentricity: pulls,
  }
  const groups = chosen === 'time' ? [...GROUPS, ['graphGroup.clock', [chosen]] as const] : GROUPS
  return groups
    .map(([group, ids]) => [group, ids.filter((id) => id === chosen || (exists[id] ?? true))] as const)
    .filter(([, ids]) => ids.length > 0)
}

export function chosenGraph({ scene, view }: Lesson): Graph & Required<Pick<Graph, 'orbs' | 'system'>> {
  const free = pickedOrbs(scene).filter((orb) => !scene.orbs[orb].pinned)
  const few = free.length <= FEW_CURVES
  const drifts = scene.G === 0 && scene.field.x === 0 && scene.field.y === 0
  const graph = view.graph ?? { quantity: scene.G !== 0 ? 'speed' : few && drifts ? 'momentum-x' : 'kinetic' }
  const { ofOrb, ofSystem, system: whose } = QUANTITIES[graph.quantity]
  const addsUp = ofSystem !== undefined && whose === undefined
  const wanted = graph.orbs ?? (few ? free : addsUp ? [] : free.slice(0, FEW_CURVES - 1))
  const orbs = ofOrb ? wanted.filter((orb) => orb < scene.orbs.length).slice(0, MOST_CURVES) : []
  const system = ofSystem !== undefined && (graph.system ?? (!ofOrb || (addsUp && scene.orbs.length > 1)))
  return { ...graph, orbs, system }
}

/** In a crowd, an orb is offered by selecting it on the stage. */
export function offeredOrbs(scene: Scene, plotted: readonly number[], selected: readonly number[]): number[] {
  const chosen = selected.filter((orb) => orb < scene.orbs.length).slice(0, MOST_CURVES)
  const first = scene.orbs.length <= MOST_OFFERED ? [...scene.orbs.keys()] : pickedOrbs(scene).slice(0, 4)
  return [...new Set([...plotted, ...chosen, ...first])].sort((a, b) => a - b)
}
