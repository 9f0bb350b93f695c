import { LIMITS } from '../lesson/limits.ts'
import { message } from '../words/message.ts'
import { WordedError } from '../words/worded-error.ts'

/** A clip or picture that cannot be made. */
export class ClipError extends WordedError {
  override readonly name = 'ClipError'
}

/** The shortest delay that viewers honour. */
export const LEAST_CLIP_SECONDS = 0.02

export function checkClipSeconds(seconds: number): void {
  if (!(seconds >= LEAST_CLIP_SECONDS && seconds <= LIMITS.clipSeconds))
    throw new ClipError(
      message('clip.badLength', { least: LEAST_CLIP_SECONDS, most: LIMITS.clipSeconds, seconds }),
    )
}

export function checkClipSize(width: number, height: number): void {
  for (const [side, pixels] of Object.entries({ width, height })) {
    if (!(Number.isInteger(pixels) && pixels >= 1 && pixels <= LIMITS.clipWidth))
      throw new ClipError(message('clip.badSide', { side, most: LIMITS.clipWidth, pixels }))
  }
}

export function checkClipStart(start: number): void {
  if (!(start >= 0 && start < Infinity)) throw new ClipError(message('clip.badStart', { start }))
}
