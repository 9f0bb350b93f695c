/** Where the handles of the one selected orb are. All lengths are metres. */

import { drawnRadius } from '../../../src-shared/draw/scene/drawn-size.ts'
import type { Vector } from '../../../src-shared/physics/scene.ts'
import { isHidden } from '../../../src-shared/run/hidden.ts'
import { currentLesson } from '../../state/document/document.ts'
import { currentUnits } from '../../state/units.ts'
import { formatQuantity } from '../../ui/quantities.ts'
import type { Arrow } from '../../stage/marks.ts'

/** An arrow shows how far its orb goes in this many seconds of watching, unless that would be too long to reach. */
const ARROW_SECONDS = 0.5
/** In pixels. An orb at rest has its velocity handle a stub's length from its rim. */
const LONGEST_ARROW = 220
const STUB = 20

export interface HandlePlaces {
  /** A pinned orb has none. */
  readonly arrow: Arrow | undefined
  /** The arrow's tip is `rest + speed * seconds` from the orb's centre. */
  readonly rest: number
  readonly seconds: number
  /** An orb that is drawn larger than life has none. */
  readonly resize: Vector | undefined
}

export function handlePlaces(index: number, pixel: number): HandlePlaces {
  const { scene, view } = currentLesson()
  const { x, y, vx, vy, radius, pinned } = scene.orbs[index]
  const drawn = drawnRadius(radius, pixel, scene.orbs, index)
  const speed = Math.hypot(vx, vy)
  const angle = speed === 0 ? 0 : Math.atan2(vy, vx)
  const halvings = Math.max(
    0,
    Math.ceil(Math.log2((speed * ARROW_SECONDS * view.pace) / (LONGEST_ARROW * pixel))),
  )
  const seconds = (ARROW_SECONDS * view.pace) / 2 ** halvings
  const rest = drawn + STUB * pixel
  const out = (distance: number, turn = 0): Vector => ({
    x: x + distance * Math.cos(angle + turn),
    y: y + distance * Math.sin(angle + turn),
  })
  const label = speed === 0 ? '' : formatQuantity(speed, currentUnits().speed)
  return {
    arrow:
      pinned || isHidden(view, { quantity: 'speed', orb: index })
        ? undefined
        : { from: out(drawn), to: out(rest + speed * seconds), label },
    rest,
    seconds,
    resize:
      drawn > radius || isHidden(view, { quantity: 'radius', orb: index })
        ? undefined
        : out(radius + 4 * pixel, -0.75 * Math.PI),
  }
}
