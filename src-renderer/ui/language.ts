import { PSEUDO_LANGUAGE } from '../../src-shared/words/pseudo.ts'
import { chooseLanguage, chosenLanguage } from '../../src-shared/words/say.ts'
import { recall } from './preferences.ts'

export const LANGUAGE_KEY = 'orblab.language'

/** English, unless this machine remembers the language that is used to test the catalogue. */
export function restoreLanguage(): void {
  if (recall(LANGUAGE_KEY) !== PSEUDO_LANGUAGE) return
  chooseLanguage({ tag: PSEUDO_LANGUAGE, catalogue: {} })
  document.documentElement.lang = PSEUDO_LANGUAGE
}

/** React Aria brings its own translations. Its Greek has no Latin letter, so it stands in for the pseudo-language. */
export function controlsLocale(): string {
  const { tag } = chosenLanguage()
  return tag === PSEUDO_LANGUAGE ? 'el-GR' : tag
}
