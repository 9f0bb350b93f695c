import { pictureShelf, type OrbPictures } from '../../src-shared/draw/pictures/picture-shelf.ts'
import { SPRITES } from '../../src-shared/draw/pictures/sprites.ts'
import type { Picture } from '../../src-shared/draw/std-draw/surface.ts'
import { ClipError } from '../../src-shared/export/clip-error.ts'
import { imageBytes } from '../../src-shared/lesson/files/image.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { skia } from './node-canvas.ts'

/** The pictures that a lesson's orbs wear, ready for the painter. */
export async function orbPictures({ scene, images = {} }: Lesson): Promise<OrbPictures> {
  const sources = new Map<string, Picture>()
  for (const name of new Set(scene.orbs.map((orb) => orb.picture).filter((each) => each !== undefined))) {
    const file = Object.hasOwn(images, name) ? imageBytes(images[name]) : SPRITES.get(name)
    if (file === undefined) continue
    try {
      sources.set(name, await skia().loadImage(Buffer.from(file)))
    } catch (cause) {
      throw cause instanceof ClipError ? cause : new ClipError(`The picture "${name}" is damaged.`, { cause })
    }
  }
  return pictureShelf(sources, (width, height) => skia().createCanvas(width, height).getContext('2d'), 2)
}
