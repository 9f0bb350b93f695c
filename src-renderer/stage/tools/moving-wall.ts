import { setWall } from '../../../src-shared/lesson/editing/edits.ts'
import { SIDES, wallStop } from '../../../src-shared/lesson/editing/mend.ts'
import { snapLength } from '../../../src-shared/lesson/editing/snap.ts'
import type { Walls } from '../../../src-shared/physics/scene.ts'
import { say } from '../../../src-shared/words/say.ts'
import { currentLesson, edit } from '../../state/document/document.ts'
import { rewindToEdit } from '../../state/playback/playback.ts'
import { currentUnits } from '../../state/units.ts'
import { formatQuantity } from '../../ui/quantities.ts'
import { showMarks } from '../marks.ts'
import { snappingFor } from './snapping.ts'
import type { Gesture } from './tool.ts'

/** In pixels: the least gap between walls that a drag can make. */
const LEAST_GAP = 20

/** A wall stops at the first orb that it meets. */
export function movingWall(side: keyof Walls): Gesture {
  return {
    drag(pointer) {
      rewindToEdit()
      const wanted = snapLength(pointer[SIDES[side].axis], snappingFor(pointer))
      const place = wallStop(currentLesson().scene, side, wanted, LEAST_GAP * pointer.pixel)
      const refusal = edit((lesson) => setWall(lesson, side, place))
      const values = {
        side,
        place: formatQuantity(place, currentUnits().length, 4),
        stopped: place !== wanted,
      }
      showMarks({
        readout: refusal ?? say('drag.wall', values),
      })
    },
  }
}
