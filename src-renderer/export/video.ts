/** MP4 and WebM, by the platform's own encoder where it has one. */

import {
  BufferTarget,
  CanvasSource,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from 'mediabunny'
import { paintClip, type ClipRequest } from '../../src-shared/export/clip.ts'
import { ClipError } from '../../src-shared/export/clip-error.ts'
import { message } from '../../src-shared/words/message.ts'

const CODECS = { mp4: 'avc', webm: 'vp9' } as const

export type VideoFormat = keyof typeof CODECS

export async function videoFormats(): Promise<VideoFormat[]> {
  const formats = Object.keys(CODECS) as VideoFormat[]
  const able = await Promise.all(formats.map((format) => canEncodeVideo(CODECS[format]).catch(() => false)))
  return formats.filter((_, index) => able[index])
}

export async function renderVideo(
  format: VideoFormat,
  request: ClipRequest,
  context: OffscreenCanvasRenderingContext2D,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const { seconds, fps, width, height } = request
  const codec = CODECS[format]
  if (!(await canEncodeVideo(codec, { width, height })))
    throw new ClipError(message('export.noVideo', { width, height }))
  const output = new Output({
    format: format === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat(),
    target: new BufferTarget(),
  })
  const source = new CanvasSource(context.canvas, { codec, bitrate: QUALITY_VERY_HIGH })
  output.addVideoTrack(source, { frameRate: fps })
  await output.start()
  const times = Array.from({ length: Math.max(1, Math.round(seconds * fps)) }, (_, frame) => frame / fps)
  await paintClip(request, context, times, (frame) => source.add(times[frame], 1 / fps), { onProgress })
  await output.finalize()
  return new Uint8Array(output.target.buffer!)
}
