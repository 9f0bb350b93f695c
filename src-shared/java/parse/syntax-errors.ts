/** Turns the parser's first complaint into a sentence for a beginner. */

import type { Node } from 'web-tree-sitter'
import { CompileError, type SourceFile } from '../problem.ts'

const NAMES = new Map([
  [';', 'A semicolon ;'],
  [')', 'A closing parenthesis )'],
  [']', 'A closing bracket ]'],
  ['}', 'A closing brace }'],
  ['identifier', 'A name or a value'],
])
const CLOSERS = new Map(['()', '[]', '{}'].map(([open, close]) => [open, close]))
/** Comments and whole literals, which hide brackets; then brackets, and quotes that are never closed. */
const PIECES =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\*|[()[\]{}"'“”‘’]/g

export function syntaxErrorIn(
  root: Node,
  source: SourceFile,
  original: (offset: number) => number,
): CompileError {
  const at = (from: number, to: number, message: string): CompileError => {
    const line = source.text.slice(0, from).split('\n').length
    return new CompileError({ file: source.name, line, from, to }, message)
  }
  const unpaired = firstUnpaired(source.text)
  if (unpaired) return at(unpaired.offset, unpaired.offset + 1, unpaired.message)

  const fault = firstFault(root)
  const [from, to] = [original(fault.startIndex), original(fault.endIndex)]
  if (fault.isMissing) {
    const end = source.text.slice(0, from).trimEnd().length
    return at(Math.max(0, end - 1), end, `${NAMES.get(fault.type) ?? `"${fault.type}"`} is missing here.`)
  }
  const unended = unendedLineNear(source.text, from, to)
  if (unended !== undefined) return at(unended - 1, unended, 'A semicolon ; is missing here.')
  const words = source.text.slice(from, to).split('\n')[0].trimEnd()
  const quoted = words.length > 30 ? `${words.slice(0, 30)}…` : words
  return at(
    from,
    from + words.length,
    `Java did not expect "${quoted}" here. Look for something missing or extra.`,
  )
}

function firstFault(node: Node): Node {
  const child = node.children.find((each) => each.hasError || each.isMissing)
  return child ? firstFault(child) : node
}

/** The end of a line beside the fault that looks like a whole statement but for its semicolon. */
function unendedLineNear(text: string, from: number, to: number): number | undefined {
  const code = text.replace(PIECES, (piece) => (piece[0] === '/' ? piece.replace(/./g, ' ') : piece))
  const start = code.lastIndexOf('\n', code.slice(0, from).trimEnd().length - 1) + 1
  const lineEnds = /^(?!\s*(?:if|for|while|else|do|@\w+)\b).*(?:[\w)\]"']|\+\+|--)(?=[ \t\r]*\n\s*[\w}])/gm
  lineEnds.lastIndex = start
  const found = lineEnds.exec(code)
  return found && found.index <= to ? found.index + found[0].length : undefined
}

function firstUnpaired(text: string): { offset: number; message: string } | undefined {
  const open: { offset: number; bracket: string }[] = []
  const neverClosed = ({ offset, bracket }: (typeof open)[number]): ReturnType<typeof firstUnpaired> => ({
    offset,
    message: `This ${bracket} is never closed. Add the ${CLOSERS.get(bracket)} that goes with it.`,
  })
  for (const { 0: piece, index: offset } of text.matchAll(PIECES)) {
    if (piece === '/*') return { offset, message: 'This comment is never closed. End it with */.' }
    if (piece.length > 1) continue
    if ('“”‘’'.includes(piece))
      return { offset, message: `Java needs straight quotes. Type this ${piece} again.` }
    if ('"\''.includes(piece)) return { offset, message: `This ${piece} is not closed on its line.` }
    if (CLOSERS.has(piece)) {
      open.push({ offset, bracket: piece })
      continue
    }
    const last = open.pop()
    if (last && CLOSERS.get(last.bracket) === piece) continue
    if (last && last.bracket !== '{') return neverClosed(last)
    return { offset, message: `This ${piece} closes nothing. Remove it, or add the one that opens it.` }
  }
  return open.length > 0 ? neverClosed(open[open.length - 1]) : undefined
}
