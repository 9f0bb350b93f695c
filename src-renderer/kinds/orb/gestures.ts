/** The drags that change orbs. */

import { settle } from '../../../src-shared/lesson/editing/mend.ts'
import { apart } from '../../../src-shared/lesson/editing/orbit.ts'
import { tidy, toDecimals } from '../../../src-shared/lesson/editing/rounding.ts'
import { snapDirection, snapLength, snapPlace } from '../../../src-shared/lesson/editing/snap.ts'
import { changeOrbs, sceneWithout } from '../../../src-shared/lesson/editing/edits.ts'
import type { SceneOrb } from '../../../src-shared/physics/scene.ts'
import { say } from '../../../src-shared/words/say.ts'
import { currentLesson, edit } from '../../state/document/document.ts'
import { shownFrame } from '../../state/playback/playback-state.ts'
import { aim } from '../../state/playback/prediction.ts'
import { currentUnits } from '../../state/units.ts'
import { formatQuantity } from '../../ui/quantities.ts'
import { handlePlaces } from './handle-places.ts'
import { showMarks } from '../../stage/marks.ts'
import type { Pointer } from '../../stage/pointer.ts'
import { snappingFor } from '../../stage/tools/snapping.ts'
import type { Gesture } from '../../stage/tools/tool.ts'

/** In pixels: the least radius that a drag can make. */
const LEAST_RADIUS = 5

/** The held orb follows the pointer and snaps, and the others keep their places around it. */
export function moving(held: number, indices: readonly number[], pressed: Pointer): Gesture {
  const first = currentLesson()
  const others = sceneWithout(first.scene, indices)
  const orb = first.scene.orbs[held]
  const frame = shownFrame.getState()
  const i = frame.id.indexOf(held)
  const grip = { x: frame.x[i] - pressed.x, y: frame.y[i] - pressed.y }
  return {
    drag(pointer) {
      const to = snapPlace(
        others,
        { x: pointer.x + grip.x, y: pointer.y + grip.y, radius: orb.radius },
        snappingFor(pointer),
      )
      const shifted = ({ x, y }: SceneOrb): Partial<SceneOrb> => ({
        x: x === orb.x ? to.x : tidy(x + to.x - orb.x),
        y: y === orb.y ? to.y : tidy(y + to.y - orb.y),
      })
      const refusal = edit(() => settle(changeOrbs(first, indices, shifted), indices))
      const { x, y } = currentLesson().scene.orbs[held]
      const { length } = currentUnits()
      showMarks({
        lines: x === to.x && y === to.y ? to.lines : [],
        readout: refusal ?? `x ${formatQuantity(x, length, 4)}, y ${formatQuantity(y, length, 4)}`,
      })
      if (indices.length === 1) aim({ index: held })
    },
  }
}

export function resizing(index: number, pressed: Pointer): Gesture {
  const first = currentLesson()
  const orb = first.scene.orbs[index]
  return {
    drag(pointer) {
      const wanted = Math.max(
        LEAST_RADIUS * pointer.pixel,
        orb.radius + apart(orb, pointer) - apart(orb, pressed),
      )
      const radius = snapLength(wanted, snappingFor(pointer)) || toDecimals(wanted, pointer.pixel)
      const refusal = edit(() =>
        settle(
          changeOrbs(first, [index], () => ({ radius })),
          [index],
        ),
      )
      showMarks({
        readout: refusal ?? say('drag.radius', { radius: formatQuantity(radius, currentUnits().size) }),
      })
    },
  }
}

/** The tip of the velocity arrow follows the pointer. */
export function aiming(index: number, pressed: Pointer): Gesture {
  const { orbs } = currentLesson().scene
  const orb = orbs[index]
  const targets = orbs.toSpliced(index, 1)
  const { rest, seconds } = handlePlaces(index, pressed.pixel)
  return {
    drag(pointer) {
      const line = snapDirection(orb, pointer, targets, snappingFor(pointer).reach)
      const { x, y } = line.along
      const speed = toDecimals(
        Math.max(0, apart(orb, pointer) - rest) / seconds,
        (5 * pointer.pixel) / seconds,
      )
      const refusal = edit((lesson) => changeOrbs(lesson, [index], () => ({ vx: speed * x, vy: speed * y })))
      const { arrow } = handlePlaces(index, pointer.pixel)
      const reach = rest + speed * seconds
      const held =
        arrow && speed > 0 ? { ...arrow, to: { x: orb.x + reach * x, y: orb.y + reach * y } } : arrow
      showMarks({
        arrow: held,
        lines: line.snapped && speed > 0 ? [line] : [],
        readout: refusal ?? say('drag.aiming'),
      })
      aim({ index })
    },
  }
}
