/** The rows of the Energy tab. A store is split off only in a scene that has it. */

import type { QUANTITY_COLORS } from '../../src-shared/draw/scene/theme.ts'
import type { QuantityId } from '../../src-shared/lesson/view.ts'
import type { Scene } from '../../src-shared/physics/scene.ts'
import { hasQuantity } from '../../src-shared/run/present-quantities.ts'
import type { MessageCode } from '../../src-shared/words/message.ts'

export interface EnergyRow {
  readonly quantity: QuantityId
  readonly label: MessageCode
  /** The last row has none. It is the sum that stays the same. */
  readonly color?: keyof (typeof QUANTITY_COLORS)['light']
}

const KINETIC: EnergyRow = { quantity: 'kinetic', label: 'energy.kinetic', color: 'kinetic' }
const MOVING: readonly EnergyRow[] = [
  { quantity: 'translational', label: 'energy.translational', color: 'kinetic' },
  { quantity: 'rotational', label: 'energy.rotational', color: 'rotational' },
]
const POTENTIAL: EnergyRow = { quantity: 'potential', label: 'energy.potential', color: 'potential' }
const STORES: readonly EnergyRow[] = [
  { quantity: 'gravitational', label: 'energy.gravitational', color: 'potential' },
  { quantity: 'elastic', label: 'energy.elastic', color: 'elastic' },
  { quantity: 'electric-energy', label: 'energy.electric', color: 'electric' },
]
const THERMAL: EnergyRow = { quantity: 'thermal', label: 'energy.thermal', color: 'thermal' }
const TOTAL: EnergyRow = { quantity: 'energy', label: 'energy.total' }
const WITH_WORK: readonly EnergyRow[] = [
  { ...TOTAL, color: 'total' },
  { quantity: 'work', label: 'energy.work', color: 'work' },
  { quantity: 'energy-less-work', label: 'energy.lessWork' },
]

/** The hand can do work in any scene, so its rows also appear once some has been done. */
export function energyRows(scene: Scene, workSoFar: number): EnergyRow[] {
  const stores = STORES.filter(({ quantity }) => hasQuantity(scene, quantity))
  return [
    ...(hasQuantity(scene, 'rotational') ? MOVING : [KINETIC]),
    ...(stores.length > 0 ? stores : [POTENTIAL]),
    THERMAL,
    ...(hasQuantity(scene, 'work') || Math.abs(workSoFar) > 0 ? WITH_WORK : [TOTAL]),
  ]
}
