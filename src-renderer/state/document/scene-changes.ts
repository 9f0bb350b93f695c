/** What an edit means for the run in progress. */

import { lawsOf, type Laws, type Scene, type SceneOrb } from '../../../src-shared/physics/scene.ts'
import { sameData } from '../../../src-shared/same-data.ts'

/** Whether the orbs start alike. Names, colours and pictures are only looks. */
export function sameStart(a: Scene, b: Scene): boolean {
  if (a.orbs === b.orbs) return true
  return a.orbs.length === b.orbs.length && a.orbs.every((orb, index) => sameMotion(orb, b.orbs[index]))
}

/** Whether orbs move alike under both. The exact method ignores the frame rate and the classroom options. */
export function sameLaws(a: Laws, b: Laws): boolean {
  return sameData(lawsThatAct(a), lawsThatAct(b))
}

function lawsThatAct(laws: Laws): Partial<Laws> {
  const all = lawsOf({ ...laws, orbs: [] })
  return laws.method === 'exact' ? { ...all, fps: undefined, classroom: undefined } : all
}

function sameMotion(a: SceneOrb, b: SceneOrb): boolean {
  const looks = { name: undefined, color: undefined, picture: undefined }
  return a === b || sameData({ ...a, ...looks }, { ...b, ...looks })
}
