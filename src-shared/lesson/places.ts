/** A view names orbs by their places in one scene's list. These give the same view for another list. */

import type { Scene } from '../physics/scene.ts'
import { withoutBlanks } from './editing/without-blanks.ts'
import type { Measure, View } from './view.ts'

/** An orb's new place, from its old one. It gives nothing for an orb that has gone. */
export type PlaceOf = (orb: number) => number | undefined

/** From one scene of a lesson to another, an orb with an id is the one with that id. Any other is the one in its place. */
export function placesAcross(from: Scene, to: Scene): PlaceOf {
  return (place) => {
    const id = from.orbs.at(place)?.id
    const found = id === undefined ? place : to.orbs.findIndex((orb) => orb.id === id)
    return found < 0 ? undefined : found
  }
}

/** A view that was made for one scene, as it shows another. It is the same object if no orb's place differs. */
export function viewAcross(view: View, from: Scene, to: Scene): View {
  if (from.orbs === to.orbs) return view
  const placeOf = placesAcross(from, to)
  let differs = false
  const carried = renumberedView(view, (place) => {
    const found = placeOf(place)
    differs ||= found !== place
    return found
  })
  return differs ? carried : view
}

export function renumberedView(view: View, placeOf: PlaceOf): View {
  const { hidden, graph, ruler, protractor } = view
  const place = (orb: number | undefined): number | undefined => (orb === undefined ? orb : placeOf(orb))
  // An anchor whose orb has gone stays where it was.
  const anchored = (anchors: View['ruler']): View['ruler'] =>
    anchors?.map((anchor) => withoutBlanks({ ...anchor, orb: place(anchor.orb) }))
  return withoutBlanks({
    ...view,
    hidden: renumberedSecrets(hidden, placeOf),
    graph:
      graph &&
      withoutBlanks({
        ...graph,
        orbs: graph.orbs?.flatMap((orb) => placeOf(orb) ?? []),
        other: place(graph.other),
      }),
    ruler: anchored(ruler),
    protractor: anchored(protractor),
  })
}

/** A value stays hidden for as long as its first orb is there. */
export function renumberedSecrets(hidden: View['hidden'], placeOf: PlaceOf): View['hidden'] {
  return someOf(
    hidden?.flatMap((each) => moved(each, placeOf) ?? moved({ ...each, other: undefined }, placeOf) ?? []),
  )
}

export function moved<Named extends Measure>(named: Named, placeOf: PlaceOf): Named | undefined {
  const [orb, other] = [named.orb, named.other].map((place) =>
    place === undefined ? undefined : (placeOf(place) ?? -1),
  )
  return orb === -1 || other === -1 ? undefined : withoutBlanks({ ...named, orb, other })
}

export function someOf<Item>(list: readonly Item[] | undefined): readonly Item[] | undefined {
  return list?.length ? list : undefined
}
