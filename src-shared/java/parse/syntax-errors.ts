/** Turns the parser's first complaint into a sentence for a beginner. */

import type { Node } from 'web-tree-sitter'
import { CompileError, type SourceFile } from '../problem.ts'
import { firstSlip, PIECES } from './brackets.ts'

const NAMES = new Map([
  [';', 'A semicolon ;'],
  [')', 'A closing parenthesis )'],
  [']', 'A closing bracket ]'],
  ['}', 'A closing brace }'],
  ['identifier', 'A name or a value'],
])

export function syntaxErrorIn(
  root: Node,
  source: SourceFile,
  original: (offset: number) => number,
): CompileError {
  const at = (from: number, to: number, message: string): CompileError => {
    const line = source.text.slice(0, from).split('\n').length
    return new CompileError({ file: source.name, line, from, to }, message)
  }
  const slip = firstSlip(source.text)
  if (slip) return at(slip.offset, slip.offset + 1, slip.message)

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
