import { createRequire } from 'node:module'
import type * as Skia from '@napi-rs/canvas'
import { fontFiles } from '../../src-shared/draw/std-draw/font-files.ts'
import { FONT_FAMILY } from '../../src-shared/draw/std-draw/font.ts'
import { ClipError } from '../../src-shared/export/clip-error.ts'

let loaded: typeof Skia | undefined

/** The canvas library, with the stage's font. It loads on first use, so that what never draws starts quickly. */
export function skia(): typeof Skia {
  if (loaded) return loaded
  try {
    loaded = createRequire(import.meta.url)('@napi-rs/canvas') as typeof Skia
  } catch (cause) {
    const message = 'Drawing needs the package @napi-rs/canvas, which did not load. Install Orb Lab again.'
    throw new ClipError(message, { cause })
  }
  for (const { weight, bytes } of fontFiles())
    loaded.GlobalFonts.register(Buffer.from(bytes), FONT_FAMILY, { weight })
  return loaded
}
