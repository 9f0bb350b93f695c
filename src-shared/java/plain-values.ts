/** Reads a number, a colour or a font from Java that is not translated. */

const TERM = String.raw`-?(?:0[xX][\da-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE]-?\d+)?[fFdD]?)`
const NUMBER = `${TERM}(?:[-+*/]${TERM})*`
const COLOR_NAME = 'WHITE|(?:LIGHT_|DARK_)?GRAY|BLACK|RED|PINK|ORANGE|YELLOW|GREEN|MAGENTA|CYAN|BLUE'
const STYLE = String.raw`(?:Font\.(?:PLAIN|BOLD|ITALIC)|\d)`
const PLAIN = new RegExp(
  `^(?:${[
    NUMBER,
    String.raw`(?:Color\.(?:${COLOR_NAME})|new Color\(${NUMBER}(?:(?:,${NUMBER}){2,3})?\)|Color\.decode\("#?\w+"\))(?:\.(?:darker|brighter)\(\))*`,
    String.raw`new Font\((?:"[\w -]*"|Font\.(?:SERIF|MONOSPACED)),${STYLE}(?:[+|]${STYLE})?,${NUMBER}\)`,
  ].join('|')})$`,
)
const STRING_OR_NAME = /"[^"]*"|(?<![\w.])[A-Za-z_]\w*/g
const OPERATOR = /[-+*/]/
const DEEPEST = 5

/** Java for the value that leans on no field, spelt in one way. `valueOf` gives what is written for a field. */
export function plainValue(
  written: string,
  valueOf: (field: string) => string | undefined,
  depth = 0,
): string | undefined {
  if (depth > DEEPEST) return undefined
  const bare = written.replace(/\b(java\.awt|StdDraw)\./g, '').trim()
  const java = bare
    .replace(/("[^"]*"|new )|\s/g, '$1')
    .replace(STRING_OR_NAME, (name) => {
      const value = valueOf(name)
      const plain = value && plainValue(value, valueOf, depth + 1)
      // Without brackets, a sum could mean something else inside a longer one, and so could a double's 1 in a quotient.
      return !plain || (OPERATOR.test(bare) && (OPERATOR.test(plain) || bare.includes('/'))) ? name : plain
    })
    .replace(/(?<=Color\.)[a-z]\w*\b(?!\()/, (name) => name.replace(/[A-Z]/, '_$&').toUpperCase())
    .replace('Font.SANS_SERIF', '"SansSerif"')
  return PLAIN.test(java) ? java : undefined
}

export function isSameValue(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && (a === b || Number(a) === Number(b))
}
