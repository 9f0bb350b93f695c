declare module 'papaparse' {
  interface Options {
    readonly delimiter: string
    readonly newline: string
    /** Says which cells to quote, besides those that must be. */
    readonly quotes: (cell: string) => boolean
  }
  const papa: { unparse(rows: readonly (readonly string[])[], options: Options): string }
  export default papa
}
