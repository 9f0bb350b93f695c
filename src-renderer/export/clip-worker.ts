/** Makes a clip, or its preview, away from the page. The page cancels by ending the worker. */

import { expose, transfer } from 'comlink'
import { pictureShelf } from '../../src-shared/draw/picture-shelf.ts'
import { paintPicture, renderClip, viewingOf, type ClipRequest } from '../../src-shared/export/clip.ts'
import type { Viewing } from '../../src-shared/run/viewing.ts'
import { loadFonts, type FontFile } from '../ui/fonts.ts'

export class ClipMaker {
  private request!: ClipRequest
  private viewing: Viewing | undefined

  async prepare(
    request: ClipRequest,
    fonts: readonly FontFile[],
    pictures: Map<string, ImageBitmap>,
  ): Promise<void> {
    this.request = { ...request, pictures: pictureShelf(pictures, newContext, 2) }
    await loadFonts((self as unknown as { fonts: FontFaceSet }).fonts, fonts)
  }

  /** The picture this many seconds into the clip. */
  pictureAt(seconds: number): ImageBitmap {
    const { lesson, start, speed, width, height } = this.request
    this.viewing ??= viewingOf(this.request)
    this.viewing.seek(start + seconds * lesson.view.pace * speed)
    const context = newContext(width, height)
    paintPicture(context, this.viewing.frame(), this.request)
    const picture = context.canvas.transferToImageBitmap()
    return transfer(picture, [picture])
  }

  async gif(onProgress: (share: number) => void): Promise<Uint8Array> {
    const bytes = (await renderClip(this.request, newContext, { onProgress }))!
    return transfer(bytes, [bytes.buffer])
  }
}

function newContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
}

expose(new ClipMaker())
