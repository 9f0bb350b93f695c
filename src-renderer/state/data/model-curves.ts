/** The scene's own curves, to draw beside measured points. It runs in a worker. */

import { modelled } from '../../../src-shared/data/model.ts'
import type { DataQuantityId } from '../../../src-shared/lesson/data.ts'
import type { Scene } from '../../../src-shared/physics/scene.ts'
import { forAResult } from '../deadline.ts'

export interface CurveRequest {
  readonly scene: Scene
  readonly orb: number
  readonly quantity: DataQuantityId
  /** On the scene's clock, in order. */
  readonly times: readonly number[]
}

/** A scene that takes longer than this gets a curve that stops short. */
const MOST_MS = 2000

export function modelCurves({ scene, orb, quantity, times }: CurveRequest): number[] {
  return modelled(scene, orb, [quantity], times, forAResult(MOST_MS)).values[0]
}
