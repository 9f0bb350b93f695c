import { useSyncExternalStore } from 'react'

/** Device pixels in each CSS pixel. It changes with the page's zoom, and when the window moves to a projector. */
export function usePixelRatio(): number {
  return useSyncExternalStore(watch, () => devicePixelRatio)
}

function watch(changed: () => void): () => void {
  const watching = new AbortController()
  const wait = (): void => {
    const again = (): void => {
      changed()
      wait()
    }
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', again, {
      once: true,
      signal: watching.signal,
    })
  }
  wait()
  return () => watching.abort()
}

/** How much larger than usual the interface's type is, as it is while presenting. Canvases draw larger by as much. */
export function magnification(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16
}
