/** Checked statements to JavaScript. */

import type { Loop, Statement } from '../check/tree.ts'
import { BREATH } from './expressions.ts'
import { className, localName } from './names.ts'
import type { Writer } from './writer.ts'

export function statementCode(writer: Writer, node: Statement): string {
  const all = (list: readonly Statement[]): string => list.map((each) => writer.statement(each)).join(' ')
  const braced = (each: Statement): string => `{ ${writer.statement(each)} }`
  switch (node.kind) {
    // Every local has a name of its own, so a block needs no braces.
    case 'block':
      return all(node.body)
    case 'declare': {
      const name = localName(node.local)
      return `let ${name};${node.value ? ` ${name} = ${writer.expression(node.value)};` : ''}`
    }
    case 'evaluate':
      return `${writer.expression(node.value)};`
    case 'throw':
      return `throw (present(${writer.expression(node.value)}));`
    // A switch expression is a function of its own.
    case 'yield':
      return `return (${writer.expression(node.value)});`
    case 'return':
      return `return (${writer.result(node.value && writer.expression(node.value))});`
    case 'if':
      return `if (${writer.expression(node.condition)}) ${braced(node.yes)}${node.no ? ` else ${braced(node.no)}` : ''}`
    case 'loop':
      return loopCode(writer, node)
    case 'labelled':
      return `L${node.label.id}: ${braced(node.body)}`
    case 'break':
    case 'continue':
      return `${node.kind} L${node.label.id};`
    case 'switch': {
      const cases = node.cases.map(({ tests, isDefault, body }) => {
        const labels = [
          ...tests.map((test) => `case ${writer.expression(test)}:`),
          ...(isDefault ? ['default:'] : []),
        ]
        return `${labels.join(' ')} ${all(body)}`
      })
      return `L${node.label.id}: switch (${writer.expression(node.subject)}) { ${cases.join(' ')} }`
    }
    case 'try': {
      const branches = node.catches.map(({ classes, local, body }) => {
        const test = classes.map((symbol) => `thrown instanceof ${className(symbol)}`).join(' || ')
        return `if (${test}) { let ${localName(local)} = thrown; ${writer.statement(body)} } else `
      })
      const catches =
        branches.length > 0
          ? `catch (thrown) { thrown = caught(thrown); ${branches.join('')}throw thrown; }`
          : ''
      return `try ${braced(node.body)} ${catches} finally { ${node.last ? `if (!machine.hasHalted) ${braced(node.last)}` : ''} }`
    }
  }
}

function loopCode(
  writer: Writer,
  { label, condition, body, updates, testsLast, roots, watched }: Loop,
): string {
  const due = `due${label.id}`
  const start = roots ? `let ${due} = memory.nextCheck();` : ''
  const measure = roots
    ? `if (memory.allocated > ${due}) ${due} = memory.check([${roots.map((root) => writer.expression(root)).join(', ')}]);`
    : ''
  // A loop of sheer arithmetic shows nothing, and is several times quicker if it never stops for breath.
  const breathes = watched === 'endless' || watched.some((method) => writer.reach.isSeen(method))
  const round = `{ ${measure} ${breathes && writer.isGenerator ? `${BREATH};` : ''} ${writer.statement(body)} }`
  const test = writer.expression(condition)
  if (testsLast) return `${start} L${label.id}: do ${round} while (${test});`
  return `${start} L${label.id}: for (; ${test}; ${updates.map((update) => writer.expression(update)).join(', ')}) ${round}`
}
