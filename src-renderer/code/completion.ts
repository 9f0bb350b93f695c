/** Offers the members of StdDraw and Math, read from the very library that sketches are checked against. */

import {
  snippetCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import draw from '../../src-shared/java/library/course-draw.java?raw'
import math from '../../src-shared/java/library/math.java?raw'

function membersOf(source: string): Completion[] {
  // The formatter gives each parameter of a long list its own line.
  const body = source
    .slice(0, source.indexOf('\n}'))
    .replace(/\s+/g, ' ')
    .replace(/(?<=\() | (?=\))/g, '')
  const methods = [...body.matchAll(/public static (?:native )?\w+ (\w+)\((.*?)\)/g)].map(
    ([, label, parameters]) => {
      const fields = parameters
        .split(', ')
        .filter(Boolean)
        .map((parameter) => `\${${parameter.split(' ')[1]}}`)
      return snippetCompletion(`${label}(${fields.join(', ')})\${}`, {
        label,
        detail: `(${parameters})`,
        type: 'method',
      })
    },
  )
  const constants = /public static final ([^;]*)/.exec(body)![1].match(/\b[A-Z_]+(?= =)/g)!
  return [...methods, ...constants.map((label) => ({ label, type: 'constant', boost: -1 }))]
}

const MEMBERS = new Map(Object.entries({ StdDraw: membersOf(draw), Math: membersOf(math) }))

export function completeLibrary(context: CompletionContext): CompletionResult | null {
  const member = context.matchBefore(/\b(StdDraw|Math)\.\w*/)
  if (member) {
    const [owner] = member.text.split('.')
    return { from: member.from + owner.length + 1, options: MEMBERS.get(owner)!, validFor: /^\w*$/ }
  }
  const start = context.matchBefore(/\bStd?D?r?a?/)
  return start && { from: start.from, options: [{ label: 'StdDraw', type: 'class' }] }
}
