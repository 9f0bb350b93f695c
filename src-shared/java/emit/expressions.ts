/** Checked expressions to JavaScript. Each result can stand as an operand without more parentheses. */

import { constantOf, type Expression } from '../check/tree.ts'
import { findField } from '../resolve/inheritance.ts'
import type { ArrayType, Method, Type } from '../resolve/symbols.ts'
import { ancestry, erase, isLang, isString } from '../resolve/types.ts'
import { binaryCode, conversionCode, textCode, unaryCode } from './arithmetic.ts'
import {
  className,
  environmentName,
  fieldName,
  literal,
  localName,
  methodName,
  outerName,
  selectorName,
  staticsName,
} from './names.ts'
import { isBreath } from './reach.ts'
import type { Writer } from './writer.ts'

type Of<Kind extends Expression['kind']> = Expression & { kind: Kind }

/** The types that a string or an array can have. Those are JavaScript's own, and carry no Java methods. */
const BORROWED = ['Object', 'Comparable', 'CharSequence', 'String']

export const BREATH = '(--machine.fuel < 0 && (yield))'

export function expressionCode(writer: Writer, node: Expression, current = ''): string {
  const operand = (index: number): string => writer.expression(node.operands[index], current)
  const operands = (): string[] => node.operands.map((_, index) => operand(index))
  const mark = (): string => writer.mark(node.at)
  switch (node.kind) {
    case 'constant':
      return literal(node.value)
    case 'local':
      return localName(node.local)
    case 'this':
      return ['this', ...node.path.map(outerName)].join('.')
    case 'current':
      return current
    case 'captured': {
      const environment = `${operand(0)}.${environmentName(node.holder)}`
      return node.local === node.holder.facts.environment
        ? environment
        : `${environment}.${localName(node.local)}`
    }
    case 'environment':
      return `({ ${[...node.symbol.captured]
        .filter((local) => local !== node.symbol.facts.environment)
        .map(localName)
        .join(', ')} })`
    case 'field':
      return `${operand(0)}${mark()}.${fieldName(node.field)}`
    case 'static':
      return `${staticsCode(writer, node)}.${fieldName(node.field)}`
    case 'element': {
      const [first, again] = reusable(writer, node.operands[0])
      return `${first}${mark()}[within(${operand(1)}, ${again}${mark()}.length)]`
    }
    case 'length':
      return `${operand(0)}${mark()}.length`
    case 'clone':
      return `${mark()}copyOfArray(${operand(0)})`
    case 'call':
      return callCode(writer, node, operands)
    case 'new':
      return awaited(
        writer,
        node.method,
        `${objectCode(node)}${mark()}.${methodName(node.method)}(${operands().join(', ')})`,
      )
    case 'newArray':
      return `${mark()}newArray("${elementKind(node.type, node.operands.length)}", [${operands().join(', ')}])`
    case 'arrayOf':
      return `arrayOf("${elementKind(node.type, 1)}", [${operands().join(', ')}])`
    case 'unary':
      return unaryCode(node.operator, operand(0), node.type)
    case 'binary': {
      const guard = (divisor: string): string =>
        constantOf(node.operands[1]) ? divisor : `${mark()}divisor(${divisor})`
      return binaryCode(node.operator, operand(0), operand(1), node.operands[0].type, guard)
    }
    case 'convert':
      return conversionCode(operand(0), node.operands[0].type, node.type)
    case 'cast': {
      const type = erase(node.type)
      return type.kind === 'class' ? `${mark()}cast(${operand(0)}, ${className(type.symbol)})` : operand(0)
    }
    case 'concat':
      return `counted("" + ${operands()
        .map((code, i) => textCode(code, node.operands[i].type))
        .join(' + ')})`
    case 'conditional':
      return `(${operand(0)} ? ${operand(1)} : ${operand(2)})`
    case 'sequence':
      return `(${operands().join(', ')})`
    case 'instanceof': {
      const value = node.binding ? `${localName(node.binding)} = ${operand(0)}` : operand(0)
      const test = erase(node.test)
      return test.kind === 'class'
        ? `isA(${value}, ${className(test.symbol)})`
        : `isArrayOf(${value}, "${elementKind(test, 1)}")`
    }
    case 'assign':
      return assignmentCode(writer, node)
    case 'lambda':
      return lambdaCode(writer, node)
    case 'switch': {
      const body = writer.statement(node.statement)
      return writer.isGenerator ? `(yield* function* () { ${body} }.call(this))` : `(() => { ${body} })()`
    }
  }
}

/** Code that evaluates it, and code that gives the same value again. */
function reusable(writer: Writer, node: Expression, code = writer.expression(node)): [string, string] {
  if (node.kind === 'local' || node.kind === 'this') return [code, code]
  const temporary = writer.temporary()
  return [`(${temporary} = ${code})`, temporary]
}

function elementKind(type: Type, depth: number): string {
  if (depth > 0) return elementKind((type as ArrayType).element, depth - 1)
  return type.kind === 'primitive' ? type.name : 'object'
}

function awaited(writer: Writer, method: Method, call: string): string {
  return writer.reach.waits(method) ? `(yield* ${call})` : call
}

function setUpCode(writer: Writer, initialiser: Method, mark: string): string {
  return `(${staticsName(initialiser.owner)}.ready || ${awaited(writer, initialiser, `${mark}${methodName(initialiser)}()`)})`
}

function staticsCode(writer: Writer, { field, initialiser, at }: Of<'static'>): string {
  const statics = staticsName(field.owner)
  return initialiser ? `(${setUpCode(writer, initialiser, writer.mark(at))}, ${statics})` : statics
}

function callCode(writer: Writer, node: Of<'call'>, operands: () => string[]): string {
  const { method } = node
  if (isBreath(method)) return BREATH
  const [mark, name] = [writer.mark(node.at), methodName(method)]
  if (method.role === 'statics') return setUpCode(writer, method, mark)
  if (method.isStatic) return awaited(writer, method, `${mark}${name}(${operands().join(', ')})`)
  const [object, ...args] = operands()
  const through = (holder: string, self: string): string =>
    awaited(writer, method, `${holder}${mark}.${name}.call(${[self, ...args].join(', ')})`)
  const receiver = erase(node.operands[0].type)
  if (node.isExact) return through(`${className(method.owner)}.prototype`, object)
  if (isString(method.owner.type))
    return through(`${className(method.owner)}.prototype`, `${mark}present(${object})`)
  if (receiver.kind !== 'class' || BORROWED.some((each) => isLang(receiver, each))) {
    const [first, again] = reusable(writer, node.operands[0], object)
    return through(`methodsOf(${first})`, again)
  }
  return awaited(writer, method, `${object}${mark}.${name}(${args.join(', ')})`)
}

function objectCode({ method: { owner }, enumConstant }: Of<'new'>): string {
  const object = `new ${className(owner)}()`
  if (!enumConstant) return object
  const base = ancestry(owner).find((symbol) => isLang(symbol.type, 'Enum'))!
  const fields = Object.entries(enumConstant).map(
    ([key, value]) => `${fieldName(findField(base, key)!)}: ${literal(value)}`,
  )
  return `Object.assign(${object}, { ${fields.join(', ')} })`
}

function assignmentCode(
  writer: Writer,
  { operands: [target, value], isCompound, givesOld, at }: Of<'assign'>,
): string {
  if (!isCompound) return `(${writer.expression(target)}${writer.mark(at)} = ${writer.expression(value)})`
  // The target's object and index are evaluated once.
  const steps: string[] = []
  const kept = (code: string): string => {
    const temporary = writer.temporary()
    steps.push(`${temporary} = ${code}`)
    return temporary
  }
  let place: string
  if (target.kind === 'field') {
    place = `${kept(writer.expression(target.operands[0]))}${writer.mark(target.at)}.${fieldName(target.field)}`
  } else if (target.kind === 'element') {
    const array = kept(writer.expression(target.operands[0]))
    place = `${array}[${kept(`${writer.mark(target.at)}within(${writer.expression(target.operands[1])}, ${array}.length)`)}]`
  } else {
    place = writer.expression(target)
  }
  const old = givesOld ? kept(place) : place
  return `(${[...steps, `${place} = ${writer.expression(value, old)}`, ...(givesOld ? [old] : [])].join(', ')})`
}

function lambdaCode(writer: Writer, { routine, symbol, bound, operands, at }: Of<'lambda'>): string {
  const { parameters, body } = writer.functionOf(routine)
  const code = writer.reach.waits(routine)
    ? `function* (${parameters}) { ${body} }.bind(this)`
    : `(${parameters}) => { ${body} }`
  const selectors = routine.selectors.map((selector) => `"${selectorName(selector)}"`).join(', ')
  const object = `lambda(${className(symbol)}, [${selectors}], ${code}${writer.mark(at)})`
  return bound ? `((${localName(bound)}) => ${object})(present(${writer.expression(operands[0])}))` : object
}
