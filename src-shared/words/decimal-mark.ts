/** The mark before the decimals of every number that is shown. Files and the command line always have a point. */

let mark: '.' | ',' = '.'

export function localeHasComma(): boolean {
  return (0.5).toLocaleString().includes(',')
}

/** The page and its workers each call this once, as they start. */
export function followLocale(): void {
  mark = localeHasComma() ? ',' : '.'
}

export function decimalMark(): '.' | ',' {
  return mark
}

/** For the text of one number. */
export function localised(number: string): string {
  return number.replace('.', mark)
}
