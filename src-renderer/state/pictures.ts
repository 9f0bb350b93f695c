/** Decodes the pictures that orbs wear, and takes new ones in. */

import { create } from 'zustand'
import {
  cover,
  LARGEST_PICTURE,
  pictureShelf,
  type OrbPictures,
} from '../../src-shared/draw/picture-shelf.ts'
import { SPRITES } from '../../src-shared/draw/sprites.ts'
import { addImage, changeOrbs } from '../../src-shared/lesson/edits.ts'
import { imageExpected, imageSizeExpected } from '../../src-shared/lesson/image.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { edit, useDocument } from './document.ts'
import { notify, reportRefusal } from './notices.ts'
import { sameData } from './same-data.ts'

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
  return pictureShelf(await decodePictures(lesson), squareContext, Math.max(2, devicePixelRatio))
}

/** Each picture that the lesson's orbs wear, by name, in a form that can be sent to a worker. */
export async function decodePictures(lesson: Lesson): Promise<Map<string, ImageBitmap>> {
  const decoded = new Map<string, ImageBitmap>()
  for (const [name, address] of addressesOf(lesson)) {
    try {
      decoded.set(name, await createImageBitmap((await shrunk(address)).canvas))
    } catch {
      notify('warning', `The picture “${name}” is damaged, so its orbs are drawn plain.`)
    }
  }
  return decoded
}

/** Stores a picture file in the lesson, cut square and no larger than it is ever drawn, and puts it on some orbs. */
export async function wearPicture(file: File, indices: readonly number[]): Promise<void> {
  const before = useDocument.getState().lesson.scene.orbs
  const address = URL.createObjectURL(file)
  try {
    const expected = imageSizeExpected(file.size) ?? imageExpected(new Uint8Array(await file.arrayBuffer()))
    if (expected !== undefined) return notify('warning', `${file.name} cannot be used. Choose ${expected}.`)
    const image = encode(await shrunk(address))
    if (useDocument.getState().lesson.scene.orbs.length !== before.length)
      return notify('warning', `The orbs changed while ${file.name} was being read. Choose it again.`)
    const wear = (lesson: Lesson): Lesson => {
      const added = addImage(lesson, /\.\w+$/.test(file.name) ? file.name : `${file.name}.png`, image)
      return changeOrbs(added.lesson, indices, () => ({ picture: added.name }))
    }
    reportRefusal(edit(wear))
  } catch {
    notify('warning', `${file.name} cannot be read as a picture. It may be damaged.`)
  } finally {
    URL.revokeObjectURL(address)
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

async function shrunk(address: string): Promise<CanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: address })
  await image.decode()
  const context = squareContext(Math.min(LARGEST_PICTURE, image.width, image.height))
  cover(context, image)
  return context
}

function squareContext(side: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d')!
}

/** A photograph is far smaller as a JPEG, which cannot be see-through. */
function encode(context: CanvasRenderingContext2D): string {
  const { canvas } = context
  const opaque = context
    .getImageData(0, 0, canvas.width, canvas.height)
    .data.every((level, i) => i % 4 < 3 || level === 255)
  const png = canvas.toDataURL('image/png')
  const jpeg = opaque ? canvas.toDataURL('image/jpeg', 0.88) : png
  return jpeg.length < png.length ? jpeg : png
}
