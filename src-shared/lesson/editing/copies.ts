/** Copying orbs, within a lesson or between two. */

import { addOrbs, addImage, dropUnusedImages, keepingPlaces, setView } from '../edits.ts'
import type { Lesson } from '../lesson.ts'
import { settle } from './mend.ts'
import { tidy } from './rounding.ts'

/** A lesson of just these orbs and their pictures. Its text is what goes on the clipboard. */
export function excerpt(
  { format, version, title, view, scene, images }: Lesson,
  indices: readonly number[],
): Lesson {
  const orbs = indices.map((index) => scene.orbs[index])
  return dropUnusedImages(
    keepingPlaces({ format, version, title, view, scene: { ...scene, orbs }, images }, indices),
    Object.keys(images ?? {}),
  )
}

/** Adds another lesson's orbs, moved by some metres, at the nearest clear place. */
export function paste(lesson: Lesson, copied: Lesson, across = 0, up = 0): Lesson {
  let pictured = lesson
  const renamed = new Map<string | undefined, string>()
  for (const [name, image] of Object.entries(copied.images ?? {})) {
    const added = addImage(pictured, name, image)
    pictured = added.lesson
    renamed.set(name, added.name)
  }
  const orbs = copied.scene.orbs.map((orb) => ({
    ...orb,
    x: across ? tidy(orb.x + across) : orb.x,
    y: up ? tidy(orb.y + up) : orb.y,
    picture: renamed.get(orb.picture) ?? orb.picture,
  }))
  // What was hidden of an orb is hidden of its copy.
  const secrets = (copied.view.hidden ?? []).flatMap(({ quantity, orb }) =>
    orb === undefined ? [] : { quantity, orb: lesson.scene.orbs.length + orb },
  )
  const hidden = secrets.length > 0 ? [...(lesson.view.hidden ?? []), ...secrets] : lesson.view.hidden
  return settle(
    addOrbs(setView(pictured, { hidden }), orbs),
    orbs.map((_, i) => lesson.scene.orbs.length + i),
  )
}
