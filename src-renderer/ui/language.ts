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

/**
 * For the words of React Aria and of dates, which bring their own translations. Until a language is chosen they follow
 * the browser. Greek has no Latin letter, so it stands in for the pseudo-language.
 */
export function libraryLocale(): string | undefined {
  return chosenLanguage().tag === PSEUDO_LANGUAGE ? 'el-GR' : undefined
}
