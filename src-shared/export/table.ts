import { delimited } from './csv.ts'

/** Headings carry their units. A number that is NaN is an empty cell. */
export interface Table {
  readonly headings: readonly string[]
  readonly rows: readonly (readonly (number | string)[])[]
}

/** Numbers are at full precision. Where the decimal mark is a comma, spreadsheets expect semicolons between cells. */
export function tableToCsv(table: Table, decimalComma: boolean): string {
  // The byte order mark tells Excel that µ and ² are UTF-8.
  return `\uFEFF${tableToText(table, decimalComma ? ';' : ',', decimalComma)}`
}

/** With tabs, which every spreadsheet splits into cells as it pastes. */
export function tableToPaste(table: Table, decimalComma: boolean): string {
  return tableToText(table, '\t', decimalComma)
}

function tableToText({ headings, rows }: Table, separator: string, decimalComma: boolean): string {
  return delimited([headings, ...rows], separator, (value) =>
    Number.isFinite(value) ? String(value).replace('.', decimalComma ? ',' : '.') : '',
  )
}
