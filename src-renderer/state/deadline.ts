/** For engine work that the screen waits on: it gives true until the time is up. */
export function forAWhile(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds
  return () => performance.now() < deadline
}

/** Every answer, challenge and target in the Gallery takes fewer strides of the engine than this. */
const SURE_STRIDES = 500

/** For a result that must not depend on the computer: however slow that is, the time is not up until a set amount of work is done. */
export function forAResult(milliseconds: number): () => boolean {
  const inTime = forAWhile(milliseconds)
  let strides = 0
  return () => strides++ < SURE_STRIDES || inTime()
}
