import { areaOf } from '../../src-shared/draw/scene/camera.ts'
import type { Theme } from '../../src-shared/draw/scene/theme.ts'
import { checkClipSize, checkClipStart, ClipError } from '../../src-shared/export/clip-error.ts'
import { paintPicture, renderClip, viewingOf, type PictureRequest } from '../../src-shared/export/clip.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { skia } from './node-canvas.ts'
import { orbPictures } from './orb-pictures.ts'

export interface PngOptions {
  /** In pixels; 640 by default. */
  readonly width?: number
  /** In pixels; nine sixteenths of the width by default. */
  readonly height?: number
  /** The simulated time of the first picture, in seconds; 0 by default. */
  readonly start?: number
  readonly theme?: Theme
}

export interface GifOptions extends PngOptions {
  /** How long the clip plays; 5 by default. */
  readonly seconds?: number
  /** The scene's own by default. It does not change the physics. */
  readonly fps?: number
  /** Playback speed; 1 by default. */
  readonly speed?: number
  /** Told the share done, from 0 to 1. */
  readonly onProgress?: (share: number) => void
}

/** The bytes of a looping GIF of a lesson's scene. */
export async function exportGif(lesson: Lesson, options: GifOptions = {}): Promise<Uint8Array> {
  const { start = 0, seconds = 5, fps = lesson.scene.fps, speed = 1, onProgress } = options
  const request = { ...(await pictureRequest(lesson, options)), lesson, start, seconds, fps, speed }
  const gif = await renderClip(
    request,
    (width, height) => skia().createCanvas(width, height).getContext('2d'),
    {
      onProgress,
    },
  )
  // Only a cancelled clip has no bytes, and nothing here cancels.
  return gif!
}

/** The bytes of a PNG of a lesson's scene. */
export async function exportPng(lesson: Lesson, options: PngOptions = {}): Promise<Uint8Array> {
  const { start = 0 } = options
  const request = await pictureRequest(lesson, options)
  checkClipSize(request.width, request.height)
  checkClipStart(start)
  const viewing = viewingOf({ lesson })
  const { run } = viewing
  viewing.seek(start)
  if (run.halted !== undefined) throw new ClipError(run.halted)
  const canvas = skia().createCanvas(request.width, request.height)
  paintPicture(canvas.getContext('2d'), viewing.frame(), request)
  return canvas.encode('png')
}

async function pictureRequest(lesson: Lesson, options: PngOptions): Promise<PictureRequest> {
  const { width = 640, height = Math.round((width * 9) / 16), theme = 'light' } = options
  if (!['light', 'dark'].includes(theme))
    throw new ClipError(`The theme must be light or dark, not ${theme}.`)
  return { lesson, area: areaOf(lesson), theme, width, height, pictures: await orbPictures(lesson) }
}
