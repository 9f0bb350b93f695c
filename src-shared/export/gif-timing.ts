/** A GIF's delays are whole hundredths of a second, and viewers play one under 2 as 10. */
export const LEAST_DELAY = 2
export const MOST_GIF_FPS = 100 / LEAST_DELAY

export interface GifFrameTime {
  /** Seconds from the start of the clip. */
  readonly time: number
  /** Hundredths of a second for which the frame stays. */
  readonly delay: number
}

/** When each frame falls. Times are rounded and delays are not, so that no error builds up in the length. */
export function gifFrameTimes(seconds: number, fps: number): GifFrameTime[] {
  const rate = Math.min(fps, MOST_GIF_FPS)
  const end = Math.round(100 * seconds)
  const start = (frame: number): number => Math.round((100 * frame) / rate)
  let count = 1
  while (start(count) + LEAST_DELAY <= end) count++
  return Array.from({ length: count }, (_, frame) => ({
    time: frame / rate,
    delay: (frame + 1 < count ? start(frame + 1) : end) - start(frame),
  }))
}
