/** A language for finding text that is not in the catalogue: English, with an accent on every letter. */

import type { IntlMessageFormat } from 'intl-messageformat'

type Elements = ReturnType<IntlMessageFormat['getAst']>

export const PSEUDO_LANGUAGE = 'en-XA'

const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž'
/** The parser's kind for plain text. */
const LITERAL = 0

function accented(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const small = ACCENTED[letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)]
    return letter < 'a' ? small.toUpperCase() : small
  })
}

export function pseudoTranslated(elements: Elements): Elements {
  return elements.map((element) => {
    if (Number(element.type) === LITERAL && 'value' in element)
      return { ...element, value: accented(element.value) }
    if ('children' in element) return { ...element, children: pseudoTranslated(element.children) }
    if (!('options' in element)) return element
    const options = Object.entries(element.options).map(([name, { value }]) => [
      name,
      { value: pseudoTranslated(value) },
    ])
    return { ...element, options: Object.fromEntries(options) }
  })
}
