import type { Picture, Surface } from '../../draw/std-draw/surface.ts'
import type { Film } from './virtual-run.ts'

const nothing = (): void => {}

/** For a run whose drawing nobody will see. */
export function blankFilm(picture: (file: string) => Picture): Film {
  const marks = {
    clear: nothing,
    ellipse: nothing,
    arc: nothing,
    line: nothing,
    polygon: nothing,
    text: nothing,
    picture: nothing,
  }
  const open = (width: number, height: number): Surface => ({ width, height, ...marks, textWidth: () => 0 })
  return { open, show: nothing, expose: nothing, picture }
}
