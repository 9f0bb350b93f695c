import { LIMITS } from '../lesson/limits.ts'

/** A clip or picture that cannot be made. The message is a sentence for the user. */
export class ClipError extends Error {
  override readonly name = 'ClipError'
}

/** The shortest delay that viewers honour. */
export const LEAST_CLIP_SECONDS = 0.02

export function checkClipSeconds(seconds: number): void {
  if (!(seconds >= LEAST_CLIP_SECONDS && seconds <= LIMITS.clipSeconds))
    throw new ClipError(
      `A clip must last from ${LEAST_CLIP_SECONDS} to ${LIMITS.clipSeconds} s, not ${seconds} s.`,
    )
}

export function checkClipSize(width: number, height: number): void {
  for (const [side, pixels] of Object.entries({ width, height })) {
    if (!(Number.isInteger(pixels) && pixels >= 1 && pixels <= LIMITS.clipWidth))
      throw new ClipError(
        `The ${side} must be a whole number of pixels from 1 to ${LIMITS.clipWidth}, not ${pixels}.`,
      )
  }
}

export function checkClipStart(start: number): void {
  if (!(start >= 0 && start < Infinity))
    throw new ClipError(`The start must be 0 s or later, not ${start} s.`)
}
