// This comes first, so that nothing else runs in a browser that is too old.
import './refuse-old-browser.ts'
// The page is copied before anything in it is changed.
import '../host/app-page.ts'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { CARRIED_FILE_ID } from '../../src-shared/lesson/files/page-ids.ts'
import { followLocale } from '../../src-shared/words/decimal-mark.ts'
import { restoreLanguage } from '../ui/language.ts'
import { restoreTheme } from '../ui/theme.ts'
import { App } from './App.tsx'
import { loadWorkbench, loadWorkbenchOnInput } from './load-workbench.ts'

followLocale()
restoreLanguage()
restoreTheme()

async function start(): Promise<void> {
  if (location.hash !== '' || document.getElementById(CARRIED_FILE_ID)) await loadWorkbench()
  // Otherwise it would wait its turn behind the reading of the page.
  flushSync(() => createRoot(document.getElementById('app')!).render(<App />))
}

loadWorkbenchOnInput()
void start()
