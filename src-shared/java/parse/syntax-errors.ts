/** Turns the parser's first complaint into a sentence for a beginner. */

import type { Node } from 'web-tree-sitter'
import { CompileError, type SourceFile } from '../problem.ts'
import { message, type Message, type MessageCode } from '../../words/message.ts'
import { firstSlip, PIECES } from './brackets.ts'

const MISSING = new Map<string, MessageCode>([
  [';', 'java.syntax.missingSemicolon'],
  [')', 'java.syntax.missingParenthesis'],
  [']', 'java.syntax.missingBracket'],
  ['}', 'java.syntax.missingBrace'],
  ['identifier', 'java.syntax.missingName'],
])

export function syntaxErrorIn(
  root: Node,
  source: SourceFile,
  original: (offset: number) => number,
): CompileError {
  const at = (from: number, to: number, wording: Message): CompileError => {
    const line = source.text.slice(0, from).split('\n').length
    return new CompileError({ file: source.name, line, from, to }, wording)
  }
  const slip = firstSlip(source.text)
  if (slip) return at(slip.offset, slip.offset + 1, slip.message)

  const fault = firstFault(root)
  const [from, to] = [original(fault.startIndex), original(fault.endIndex)]
  if (fault.isMissing) {
    const end = source.text.slice(0, from).trimEnd().length
    return at(
      Math.max(0, end - 1),
      end,
      message(MISSING.get(fault.type) ?? 'java.syntax.missingToken', { token: fault.type }),
    )
  }
  const unended = unendedLineNear(source.text, from, to)
  if (unended !== undefined) return at(unended - 1, unended, message('java.syntax.missingSemicolon'))
  const words = source.text.slice(from, to).split('\n')[0].trimEnd()
  const quoted = words.length > 30 ? `${words.slice(0, 30)}…` : words
  return at(from, from + words.length, message('java.syntax.unexpected', { text: quoted }))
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
