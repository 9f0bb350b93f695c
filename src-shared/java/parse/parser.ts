/** Stage 1: Java text to a syntax tree, by tree-sitter. */

import { gunzipSync } from 'fflate'
import grammar from 'tree-sitter-java/tree-sitter-java.wasm?gzip'
import { Language, Parser, type TreeCursor } from 'web-tree-sitter'
import engine from 'web-tree-sitter/web-tree-sitter.wasm?gzip'
import { bytesOf } from '../../draw/pictures/data-address.ts'
import type { CompileError, Place, SourceFile } from '../problem.ts'
import { syntaxErrorIn } from './syntax-errors.ts'
import { Syntax } from './syntax.ts'

export interface Parsed {
  readonly root: Syntax
  /** The first syntax error. Later ones are mostly its echoes. */
  readonly error: CompileError | undefined
}

export type Parse = (source: SourceFile, standsFor?: Place) => Parsed

const IGNORED = new Set(['line_comment', 'block_comment'])
const PRIMITIVE_TYPES = new Set(['integral_type', 'floating_point_type', 'boolean_type'])

let loading: Promise<Parse> | undefined

export function loadParser(): Promise<Parse> {
  return (loading ??= load())
}

async function load(): Promise<Parse> {
  await Parser.init({ wasmBinary: gunzipSync(bytesOf(engine)), locateFile: (name: string) => name })
  const parser = new Parser().setLanguage(await Language.load(gunzipSync(bytesOf(grammar))))
  return (source, standsFor) => parse(parser, source, standsFor, [])
}

/**
 * The grammar reads `(a) + b` as a cast. Doubling the parentheses mends that, so `doubled` lists the offsets of those
 * to double, in order.
 */
function parse(parser: Parser, source: SourceFile, standsFor: Place | undefined, doubled: number[]): Parsed {
  const pieces = [0, ...doubled].map((from, i) =>
    source.text.slice(from, i < doubled.length ? doubled[i] + 1 : undefined),
  )
  // A byte order mark becomes a space, so that offsets hold.
  const tree = parser.parse(pieces.join('').replace(/^\uFEFF/, ' '))!
  const original = (offset: number): number => offset - doubled.filter((at, i) => at + i < offset).length
  const cursor = tree.walk()
  try {
    const root = copy(cursor, source, standsFor, doubled.length > 0 ? original : (offset) => offset)
    const misread = root.descendants().filter(isMisreadCast).flatMap(parenthesesOf)
    const more = misread.filter((offset) => !doubled.includes(offset))
    if (more.length > 0)
      return parse(
        parser,
        source,
        standsFor,
        [...doubled, ...more].sort((a, b) => a - b),
      )
    return {
      root,
      error: tree.rootNode.hasError ? syntaxErrorIn(tree.rootNode, source, original) : undefined,
    }
  } finally {
    cursor.delete()
    tree.delete()
  }
}

function copy(
  cursor: TreeCursor,
  source: SourceFile,
  standsFor: Place | undefined,
  original: (offset: number) => number,
): Syntax {
  const line = standsFor?.line ?? cursor.startPosition.row + 1
  const [from, to] = [original(cursor.startIndex), original(cursor.endIndex)]
  const node = new Syntax(
    cursor.nodeType,
    cursor.currentFieldName ?? undefined,
    source,
    line,
    from,
    to,
    standsFor,
  )
  if (!cursor.gotoFirstChild()) return node
  do {
    const type = cursor.nodeType
    if (IGNORED.has(type)) continue
    if (cursor.nodeIsNamed || cursor.currentFieldName)
      node.children.push(copy(cursor, source, standsFor, original))
    else node.tokens.push(type)
  } while (cursor.gotoNextSibling())
  cursor.gotoParent()
  return node
}

/** Java allows a sign after a cast only when the cast is to a primitive type. */
function isMisreadCast(node: Syntax): boolean {
  if (node.type !== 'cast_expression' || PRIMITIVE_TYPES.has(node.find('type')?.type ?? '')) return false
  return /^[+-]/.test(node.find('value')?.text ?? '')
}

function parenthesesOf(cast: Syntax): number[] {
  return [cast.from, cast.source.text.indexOf(')', cast.get('type').to)]
}
