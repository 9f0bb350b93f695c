/** Actions on things of any kind. */

import { changeThings, withoutBlanks } from '../../../src-shared/lesson/editing/edits.ts'
import type { KindName, Thing } from '../../../src-shared/lesson/kinds/kind.ts'
import { edit } from '../document/document.ts'
import { reportRefusal } from '../notices.ts'
import { aim } from '../playback/prediction.ts'
import { useWorkspace } from '../workspace.ts'
import { deleteSelected, setOrbs } from './orb-actions.ts'

/** Sets typed values, or gives the reason that it cannot. */
export function setThings(
  kind: KindName,
  indices: readonly number[],
  change: (thing: Thing) => Partial<Thing>,
): string | undefined {
  if (kind !== 'orbs')
    return edit((lesson) =>
      changeThings(lesson, kind, indices, (thing) => withoutBlanks({ ...thing, ...change(thing) })),
    )
  const refusal = setOrbs(indices, change)
  const { selected } = useWorkspace.getState()
  if (refusal === undefined && selected.length === 1 && selected[0] === indices[0]) aim({ index: indices[0] })
  return refusal
}

export function deleteSelection(): void {
  const { selectedThing: thing } = useWorkspace.getState()
  if (!thing) return deleteSelected()
  reportRefusal(edit((lesson) => changeThings(lesson, thing.kind, [thing.index], () => undefined)))
}
