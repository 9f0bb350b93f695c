/** Finds the methods that may be a student's bounce, and translates the program so that they can be watched. */

import { message, type Message } from '../../words/message.ts'
import { fieldName } from '../emit/names.ts'
import type { Translated } from '../emit/program.ts'
import type { Parse } from '../parse/parser.ts'
import type { SourceFile } from '../problem.ts'
import type { ClassSymbol, Method } from '../resolve/symbols.ts'
import { BOOLEAN, inherits, isIntegral, isNumeric, nameOf } from '../resolve/types.ts'
import { translate, type Watching } from '../translate.ts'
import { STAND_IN, standInFor } from './stand-in.ts'

/** A method that is given two objects of one class. */
export interface Candidate {
  /** As in `Orb.bounceOff`. */
  readonly name: string
  /** The class of the two. */
  readonly kind: string
  /** Where the two are among the arguments. The object that the method is called on is at −1. */
  readonly places: readonly [number, number]
  /** The name of each parameter, and whether it is plainly a restitution. */
  readonly parameters: readonly { readonly name: string; readonly isRestitution: boolean }[]
  readonly isStatic: boolean
  /** How far its name and its result suggest a bounce. At 0 they do not. */
  readonly merit: number
}

export interface Plan {
  /** The first of the watched methods, in order. */
  readonly candidates: readonly Candidate[]
  /** The rest are constructors. Each makes an object of these kinds. */
  readonly constructors: readonly (readonly string[])[]
  /** The fields that hold whole numbers, by their names in the translation. */
  readonly wholeFields: readonly string[]
  /** Whether it has a method that works out when two orbs will meet. */
  readonly predictsImpacts: boolean
}

export interface Planned {
  readonly program: Translated
  readonly plan: Plan
}

/** `own` starts from the student's `main`. `standIn` starts from one of ours, for a program that makes no orbs. */
export type Planning = { readonly own?: Planned; readonly standIn?: Planned } | { readonly refusal: Message }

const BOUNCE = /bounc|rebound|ricochet|deflect|reflect/i
const CONTACT = /colli|resolve|impact|hit|contact|respon/i
const QUESTION = /^(is|are|will|can|time|has|get|find|does)(?![a-z])/
const PREDICTION = /time|predict/i
const RESTITUTION = /^(e|cor)$|restit|elastic|bounc/i

export function planBounceCheck(parse: Parse, files: readonly SourceFile[], main?: string): Planning {
  const own = watched(parse, files, main)
  const { problems, mains } = own.translation
  const mistake = problems.find(({ severity, to }) => severity === 'error' && (to > 0 || mains.length > 0))
  if (mistake)
    return {
      refusal: message('bounce.mendFirst', {
        line: mistake.line,
        file: mistake.file,
        problem: mistake.message,
      }),
    }
  const likeliest = own.pairs.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit)
  const file = likeliest.length > 0 ? standInFor(likeliest[0].kind) : undefined
  const standIn = file && watched(parse, [...files, file], STAND_IN, file.name).planned
  return own.pairs.length > 0 ? { own: own.planned, standIn } : { refusal: message('bounce.noneFound') }
}

interface PairMethod {
  readonly method: Method
  readonly kind: ClassSymbol
  readonly places: [number, number]
  readonly merit: number
}

function watched(
  parse: Parse,
  files: readonly SourceFile[],
  main: string | undefined,
  trusted?: string,
): { translation: ReturnType<typeof translate>; pairs: PairMethod[]; planned?: Planned } {
  let pairs: PairMethod[] = []
  let plan: Plan | undefined
  const watching: Watching = (classes, reach) => {
    const all = classes
      .flatMap((owner) => owner.withRole('method'))
      .flatMap((method) => asPairMethod(method) ?? [])
    pairs = all.filter(({ method, merit }) => merit > 0 || reach?.methods.has(method))
    const kindsOf = (symbol: ClassSymbol): string[] => [
      ...new Set(pairs.filter(({ kind }) => inherits(symbol, kind)).map(({ kind }) => kind.facts.binaryName)),
    ]
    const constructors = classes
      .filter((symbol) => kindsOf(symbol).length > 0)
      .flatMap((symbol) => symbol.withRole('constructor'))
      .filter((method) => reach?.methods.has(method))
    plan = {
      candidates: pairs.map((pair) => candidateOf(pair, pairs)),
      constructors: constructors.map(({ owner }) => kindsOf(owner)),
      predictsImpacts: all.some(({ method }) => PREDICTION.test(method.name) && isNumeric(method.returns)),
      wholeFields: [...(reach?.classes ?? [])]
        .flatMap(({ fields }) => fields.filter(({ type }) => isIntegral(type)))
        .map(fieldName),
    }
    return [...pairs.map(({ method }) => method), ...constructors]
  }
  const translation = translate(parse, files, { main, trusted, watching })
  const { program } = translation
  return { translation, pairs, planned: program && plan && { program, plan } }
}

function asPairMethod(method: Method): PairMethod | undefined {
  const { owner, parameters, isStatic, isAbstract, name, returns } = method
  const given = parameters.flatMap((type, place) =>
    type.kind === 'class' && !type.symbol.scope.unit.isLibrary ? [{ symbol: type.symbol, place }] : [],
  )
  const holders = [...given, ...(isStatic ? [] : [{ symbol: owner, place: -1 }])]
  const merit = QUESTION.test(name) ? 0 : BOUNCE.test(name) ? 4 : CONTACT.test(name) ? 2 : 0
  for (const [at, first] of holders.entries()) {
    const second = holders
      .slice(at + 1)
      .find(({ symbol }) => inherits(symbol, first.symbol) || inherits(first.symbol, symbol))
    if (!second || isAbstract) continue
    return {
      method,
      kind: inherits(first.symbol, second.symbol) ? first.symbol : second.symbol,
      places: second.place < 0 ? [-1, first.place] : [first.place, second.place],
      merit: merit > 0 && returns === BOOLEAN ? merit - 1 : merit,
    }
  }
  return undefined
}

function candidateOf({ method, kind, places, merit }: PairMethod, all: readonly PairMethod[]): Candidate {
  const { owner, name, parameters, parameterNames, isStatic } = method
  const isOverloaded =
    all.filter((each) => each.method.owner === owner && each.method.name === name).length > 1
  return {
    name: `${owner.name}.${name}${isOverloaded ? `(${parameters.map(nameOf).join(', ')})` : ''}`,
    kind: kind.facts.binaryName,
    places,
    parameters: parameterNames.map(({ text }, at) => ({
      name: text,
      isRestitution: isNumeric(parameters[at]) && RESTITUTION.test(text),
    })),
    isStatic,
    merit,
  }
}
