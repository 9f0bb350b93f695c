/** A `main` that makes two orbs with the student's constructor, for a program that makes none itself. */

import type { SourceFile } from '../problem.ts'
import type { ClassSymbol, Method, Type } from '../resolve/symbols.ts'
import { BOOLEAN, isString, nameOf } from '../resolve/types.ts'

export const STAND_IN = 'OrbLabBounceCheck'

/** In pixels, since a method that works in them may count on it, and one that does not works at any scale. */
const SIZES = [10, 20]
const SIZE = /^(r|m|d)$|rad|size|diam|mass|weight/i

export function standInFor(orb: ClassSymbol): SourceFile | undefined {
  const unknown = ({ parameters }: Method): number =>
    parameters.filter((type) => sample(type, 1) === 'null').length
  const simplest = orb
    .withRole('constructor')
    .sort((a, b) => unknown(a) - unknown(b) || b.parameters.length - a.parameters.length)
    .at(0)
  if (!simplest) return undefined
  const made = SIZES.map((size) => {
    const values = simplest.parameters.map((type, at) =>
      sample(type, SIZE.test(simplest.parameterNames[at]?.text ?? '') ? size : 1),
    )
    // oxlint-disable-next-line orblab/no-inline-words -- It is Java.
    return `new ${orb.facts.binaryName.replaceAll('$', '.')}(${values.join(', ')});`
  })
  return {
    name: `${STAND_IN}.java`,
    // oxlint-disable-next-line orblab/no-inline-words -- It is Java.
    text: `class ${STAND_IN} { public static void main(String[] args) throws Exception { ${made.join(' ')} } }`,
  }
}

function sample(type: Type, number: number): string {
  if (type.kind === 'primitive') return type === BOOLEAN ? 'false' : `(${type.name}) ${number}`
  if (isString(type)) return '"#808080"'
  // oxlint-disable-next-line orblab/no-inline-words -- It is Java.
  return nameOf(type) === 'Color' ? 'java.awt.Color.GRAY' : 'null'
}
