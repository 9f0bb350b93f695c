/** The address bar and the Back button. The Gallery and the open lesson each get an entry in the browser's history. */

import type { HostListener, Place } from './host.ts'

export interface BrowserHistory {
  readonly show: (place: Place) => void
  /** Says whether the page was opened at a link. */
  readonly listen: (listener: HostListener) => boolean
}

export function browserHistory(): BrowserHistory {
  let shown: Place = { inGallery: true, link: undefined }
  const write = (how: 'pushState' | 'replaceState', place: Place): void => {
    shown = place
    const address = location.href.split('#')[0] + (place.inGallery ? '' : (place.link ?? ''))
    try {
      history[how]({ inGallery: place.inGallery }, '', address)
    } catch {
      // A preview pane or a sandboxed frame has no history to write to.
    }
  }
  return {
    show(place) {
      if (place.inGallery !== shown.inGallery) write('pushState', place)
      else if (place.link !== shown.link) write('replaceState', place)
    },
    listen(listener) {
      // A link goes back into the address only once it has been opened.
      const followLink = (): boolean => {
        const { hash } = location
        write('replaceState', shown)
        if (hash !== '') listener.link(hash)
        return hash !== ''
      }
      window.addEventListener('popstate', ({ state }) => {
        const { inGallery } = (state ?? {}) as Partial<Place>
        if (inGallery === undefined) return void followLink()
        write('replaceState', { ...shown, inGallery })
        listener.travel(inGallery)
      })
      return followLink()
    },
  }
}
