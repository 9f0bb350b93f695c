import { scaleFor } from '../../../src-shared/draw/scene/scale.ts'
import type { Snapping } from '../../../src-shared/lesson/editing/snap.ts'
import { currentLesson } from '../../state/document/document.ts'
import { useWorkspace } from '../../state/workspace.ts'
import type { Pointer } from '../pointer.ts'

/** How this pointer snaps. Holding Alt does the opposite of what the toolbar says. */
export function snappingFor({ pixel, reach, alt }: Pointer): Snapping {
  const { metres, parts } = scaleFor(pixel)
  const on = useWorkspace.getState().snap !== alt
  return { pixel, reach: on ? 0.75 * reach : 0, grid: currentLesson().view.grid ? metres / parts : undefined }
}
