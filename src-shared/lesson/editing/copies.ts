/** Copying orbs, within a lesson or between two. */

import { addOrbs, addImage, dropUnusedImages, setView } from './edits.ts'
import type { Lesson } from '../lesson.ts'
import { rearrangeOrbs, withViews } from './references.ts'
import { settingOf } from '../steps.ts'
import { settle } from './mend.ts'
import { tidy } from './rounding.ts'

/** A lesson of just these orbs and their pictures. Its text is what goes on the clipboard. */
export function excerpt(
  { format, version, title, view, scene, images }: Lesson,
  indices: readonly number[],
): Lesson {
  const orbs = indices.map((index) => scene.orbs[index])
  return dropUnusedImages(
    rearrangeOrbs({ format, version, title, view, scene, images }, indices, orbs),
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
  const pasted = addOrbs(setView(pictured, { hidden }), orbs)
  // A step with a scene of its own has no copy to keep secrets of.
  const views = (lesson.staging || secrets.length === 0 ? [] : (lesson.steps ?? [])).map((_, index) => {
    const holder = settingOf(pasted, index).scene === pasted.scene ? pasted : lesson
    return settingOf(holder, index).view
  })
  return settle(
    withViews(pasted, views),
    orbs.map((_, i) => lesson.scene.orbs.length + i),
  )
}
