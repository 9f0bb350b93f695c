import { CARRIED_FILE_ID, CATALOGUES_ID, GALLERY_ID } from '../../src-shared/lesson/files/page-ids.ts'
import { wholePage } from './whole-page.ts'

/** The page may not fetch its own file, so it is copied before the app draws anything in it. */
const untouched = document.documentElement.cloneNode(true) as HTMLElement
untouched.querySelector(`#${CARRIED_FILE_ID}`)?.remove()
// Its end is read later, and is copied before a dialog can mark it.
void wholePage.then(() =>
  untouched.querySelector('body')!.append(document.getElementById('packed')!.cloneNode(true)),
)

/** The web build's HTML, with no lesson in it. It carries the teacher's own messages. */
export function appPage(catalogues: object): string {
  untouched.querySelector(`#${CATALOGUES_ID}`)?.remove()
  if (Object.keys(catalogues).length > 0) {
    const textContent = JSON.stringify(catalogues).replaceAll('<', '\\u003c')
    const carrier = { type: 'application/json', id: CATALOGUES_ID, textContent }
    untouched
      .querySelector(`#${GALLERY_ID}`)!
      .before(Object.assign(document.createElement('script'), carrier))
  }
  // oxlint-disable-next-line orblab/no-inline-words -- It is HTML.
  return `<!doctype html>\n${untouched.outerHTML}\n`
}
