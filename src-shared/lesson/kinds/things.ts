/** Going through a scene's things, whatever their kinds. */

import type { Scene } from '../../physics/scene.ts'
import { KIND_NAMES, KINDS } from './index.ts'
import { thingsOf, type Kind, type KindName, type Thing } from './kind.ts'

/** A kind's entry, for code that treats all kinds alike. */
export function anyKind(name: KindName): Kind<Thing> {
  return KINDS[name] as unknown as Kind<Thing>
}

/** A scene with each list passed through `change`. A list other than the orbs is left out when it is empty. */
export function mapThings(
  scene: Scene,
  change: (things: readonly Thing[], kind: Kind<Thing>, name: KindName) => readonly Thing[],
): Scene {
  const lists = KIND_NAMES.map((name) => [name, change(thingsOf(scene, name), anyKind(name), name)] as const)
  const rest = Object.entries(scene).filter(([key]) => !Object.hasOwn(KINDS, key))
  return Object.fromEntries([
    ...rest,
    ...lists.filter(([name, list]) => name === 'orbs' || list.length > 0),
  ]) as unknown as Scene
}

/** The ids of the orbs that a thing is attached to. */
export function orbIdsIn(thing: Thing, kind: Kind<Thing>): string[] {
  const ids: string[] = []
  kind.withOrbIds(thing, (id) => (ids.push(id), id))
  return ids
}

export function idsIn(scene: Scene): string[] {
  return KIND_NAMES.flatMap((name) => thingsOf(scene, name).flatMap((thing) => thing.id ?? []))
}
