import { PSEUDO_LANGUAGE } from '../../src-shared/words/pseudo.ts'
import { chooseLanguage } from '../../src-shared/words/say.ts'
import { recall } from './preferences.ts'

export const LANGUAGE_KEY = 'orblab.language'

/** English, unless this machine remembers the language that is used to test the catalogue. */
export function restoreLanguage(): void {
  if (recall(LANGUAGE_KEY) === PSEUDO_LANGUAGE) chooseLanguage({ tag: PSEUDO_LANGUAGE, catalogue: {} })
}
