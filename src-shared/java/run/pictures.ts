import { IllegalArgumentException } from '../../draw/std-draw/argument-checks.ts'
import { SPRITES } from '../../draw/pictures/sprites.ts'
import type { Display } from '../../draw/std-draw/display.ts'
import type { Picture } from '../../draw/std-draw/surface.ts'
import { say } from '../../words/say.ts'
import type { Surroundings } from '../runtime/machine.ts'

/** A lesson keeps no folders, and Windows ignores case, so `images/Earth.gif` finds `earth.gif`. */
export function isSameFile(held: string, wanted: string): boolean {
  const plain = (path: string): string => path.replace(/^.*[/\\]/s, '').toLowerCase()
  return plain(held) === plain(wanted)
}

/** Finds the pictures that a sketch names. One that is missing is an error as in Java, unless the app has a drawing of that name. */
export function pictureFinder(
  own: (name: string) => Picture | undefined,
  sprite: (name: string) => Picture | undefined,
): (name: string) => Picture {
  const known = new Map<string, Picture>()
  return (name) => {
    const picture = known.get(name) ?? own(name) ?? (SPRITES.has(name) ? sprite(name) : undefined)
    // oxlint-disable-next-line orblab/no-inline-words -- As in Java's StdDraw.
    if (!picture) throw new IllegalArgumentException(`image ${name} not found`)
    known.set(name, picture)
    return picture
  }
}

/** Saving writes nothing, so drawing what was saved is refused: it would be missing, or an older file of that name. */
export function pictureFiles(
  write: Surroundings['write'],
  find: Display['picture'],
): Pick<Display, 'save' | 'picture'> {
  const unwritten = new Set<string>()
  return {
    save: (file) => {
      unwritten.add(file.toLowerCase())
      write(`${say('java.library.notSaved', { value: file, other: 'StdDraw.save' })}\n`, 'err')
    },
    picture: (file) => {
      if (unwritten.has(file.toLowerCase()))
        throw new IllegalArgumentException(say('java.library.savedPicture', { value: file }))
      return find(file)
    },
  }
}
