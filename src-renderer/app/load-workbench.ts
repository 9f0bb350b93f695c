import { create } from 'zustand'
import { wholePage } from '../host/whole-page.ts'
import { loadFonts } from '../ui/fonts.ts'
import { INTER } from '../ui/inter.ts'

type Workbench = typeof import('./Workbench.tsx')

export const useWorkbench = create<{ readonly loaded?: Workbench }>(() => ({}))

/** A canvas is not redrawn when a font arrives, so the workbench waits for the fonts too. */
const ready = Promise.all([wholePage, loadFonts(document.fonts, INTER).catch(() => undefined)])

let loading: Promise<Workbench> | undefined

/** Once the whole page has been read, this is done before the browser calls the next listener or paints. */
export function loadWorkbench(): Promise<Workbench> {
  return (loading ??= ready.then(async () => {
    const loaded = await import('./Workbench.tsx')
    loaded.connect()
    useWorkbench.setState({ loaded })
    return loaded
  }))
}

/** A key or a drop may come before the workbench is there. Its listeners are further along the event's path, so they still hear it. */
export function loadWorkbenchOnInput(): void {
  for (const input of ['keydown', 'dragover', 'drop', 'paste'])
    window.addEventListener(input, () => void loadWorkbench(), { capture: true, once: true })
}
