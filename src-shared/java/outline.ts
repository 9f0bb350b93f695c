/** What can be read off a Java file without parsing it. */

import type { SourceFile } from './problem.ts'

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"/g
const CLASS_NAME = /(?<=\b(?:class|interface|enum|record)\s+)[\p{L}\d_$]+/gu

/** Comments become spaces, so that offsets hold. */
export function codeOf({ text }: Pick<SourceFile, 'text'>): string {
  return text.replace(COMMENT_OR_STRING, (piece) => (piece[0] === '"' ? piece : piece.replace(/./g, ' ')))
}

/** The class that a file is named after. */
export function classNameOf({ name }: Pick<SourceFile, 'name'>): string {
  return name.replace(/^.*[/\\]|\.java$/g, '')
}

/** Every class that is declared, at any depth. */
export function classesIn({ text }: Pick<SourceFile, 'text'>): string[] {
  return text.replace(COMMENT_OR_STRING, ' ').match(CLASS_NAME) ?? []
}

export function packageOf(file: SourceFile): string {
  return /^\s*package\s+([^;]+);/.exec(codeOf(file))?.[1].replace(/\s/g, '') ?? ''
}
