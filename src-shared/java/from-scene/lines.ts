/** A line that is `false` is left out. */
export function lines(indent: number, ...parts: (string | false)[]): string {
  return parts
    .filter((part) => part !== false)
    .map((part) => (part ? ' '.repeat(indent) + part : ''))
    .join('\n')
}
