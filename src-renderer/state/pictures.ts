/** Decodes the pictures that orbs wear, and takes new ones in. */

import { create } from 'zustand'
import {
  LARGEST_PICTURE,
  pictureShelf,
  type OrbPictures,
} from '../../src-shared/draw/pictures/picture-shelf.ts'
import { SPRITES } from '../../src-shared/draw/pictures/sprites.ts'
import { addImage, changeOrbs } from '../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { messageOf } from '../../src-shared/words/worded-error.ts'
import { edit, useDocument } from './document/document.ts'
import { notify, reportRefusal } from './notices.ts'
import { blankContext, redrawn, resized, type Size } from './photo.ts'
import { sameData } from '../../src-shared/same-data.ts'
import { say } from '../../src-shared/words/say.ts'

/** The open lesson's pictures, ready for the painter. */
export const usePictures = create<{ readonly pictures: OrbPictures | undefined }>(() => ({
  pictures: undefined,
}))

/** The addresses of the pictures that are on the shelf, or on their way to it. */
let shelved: (readonly [name: string, address: string])[] = []

useDocument.subscribe(({ lesson }, { lesson: before }) => {
  if (lesson.scene.orbs === before.scene.orbs && lesson.images === before.images) return
  const worn = addressesOf(lesson)
  if (sameData(worn, shelved)) return
  shelved = worn
  void shelfFor(lesson).then((pictures) => worn === shelved && usePictures.setState({ pictures }))
})

export function spriteAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}

export async function shelfFor(lesson: Lesson): Promise<OrbPictures> {
  return pictureShelf(await decodePictures(lesson), blankContext, Math.max(2, devicePixelRatio))
}

/** Each picture that the lesson's orbs wear, by name, in a form that can be sent to a worker. */
export async function decodePictures(lesson: Lesson): Promise<Map<string, ImageBitmap>> {
  const decoded = new Map<string, ImageBitmap>()
  for (const [name, address] of addressesOf(lesson)) {
    try {
      const image = Object.assign(new Image(), { src: address })
      await image.decode()
      decoded.set(name, await createImageBitmap(resized(image, square(image)).canvas))
    } catch {
      notify('warning', say('photo.damagedInLesson', { name }))
    }
  }
  return decoded
}

/** Stores a picture file in the lesson, cut square and no larger than it is ever drawn, and puts it on some orbs. */
export async function wearPicture(file: File, indices: readonly number[]): Promise<void> {
  const wearers = (): unknown =>
    indices.map((index) => ({ ...useDocument.getState().lesson.scene.orbs[index], picture: '' }))
  const before = wearers()
  try {
    const image = await redrawn(file, square)
    if (!sameData(wearers(), before)) throw new Error(say('photo.orbsChanged'))
    const wear = (lesson: Lesson): Lesson => {
      const added = addImage(lesson, /\.\w+$/.test(file.name) ? file.name : `${file.name}.png`, image)
      return changeOrbs(added.lesson, indices, () => ({ picture: added.name }))
    }
    reportRefusal(edit(wear))
  } catch (error) {
    reportRefusal(say('photo.cannotUse', { name: file.name, reason: messageOf(error).replace(/\.$/, '') }))
  }
}

function addressesOf({ scene, images = {} }: Lesson): (readonly [string, string])[] {
  const names = new Set(scene.orbs.map((orb) => orb.picture).filter((name) => name !== undefined))
  return [...names].flatMap((name) => {
    const sprite = SPRITES.get(name)
    const address = Object.hasOwn(images, name) ? images[name] : sprite && spriteAddress(sprite)
    return address === undefined ? [] : [[name, address] as const]
  })
}

function square({ width, height }: Size): Size {
  const side = Math.min(LARGEST_PICTURE, width, height)
  return { width: side, height: side }
}
