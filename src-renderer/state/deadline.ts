/** For engine work that the screen waits on: it gives true until the time is up. */
export function forAWhile(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds
  return () => performance.now() < deadline
}
