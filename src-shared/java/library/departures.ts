/** Where the library's family tree and overloads are not Java's. Good Java that leans on these is unsupported, and no mistake. */

import { message } from '../../words/message.ts'
import type { Syntax } from '../parse/syntax.ts'
import { CompileError, unsupported, withAdvice, type Place } from '../problem.ts'
import type { ClassSymbol, Method, Type } from '../resolve/symbols.ts'
import { ancestry, erase } from '../resolve/types.ts'
import absent from './absent.json' with { type: 'json' }

/** For each type, the classes that are of that type in JDK 17, and not here. */
const LOST_SUBTYPES = new Map(
  Object.entries({
    AutoCloseable: /^(Int|Double)Stream$/,
    Comparable:
      /^(Calendar|Duration|File|Instant|Local(Date|Time|DateTime)|Path|StringBuffer|StringBuilder)$/,
    Enumeration: /^StringTokenizer$/,
    InputStream: /^AudioInputStream$/,
    Iterable: /^(IndexMinPQ|Path)$/,
    Iterator: /^Scanner$/,
    Number: /^AtomicInteger$/,
    OutputStreamWriter: /^FileWriter$/,
    Runnable: /^(Current)?Thread$/,
    Serializable:
      /^(String(Builder|Buffer)?|Number|Boolean|Character|Enum|Throwable|ArrayList|LinkedList|ArrayDeque|Vector|PriorityQueue|(Hash|Tree)(Map|Set)|BitSet|Random|Color|Font|Point|Rectangle|Polygon|File|Date|Calendar)$/,
    Thread: /^CurrentThread$/,
  }),
)
const ARRAY_SUPERTYPES = /^(Cloneable|Serializable)$/
/** The classes that are Cloneable in JDK 17. Double and Float are the shapes' inner classes. */
const LOST_CLONES =
  /(Map|Set|Deque|Format|Calendar)$|^(Vector|Stack|Hashtable|Date|Dimension|Rectangle|Double|Float)$/
const INTERFACES_IN_JAVA = /^(Clip|Collector|Path|(Int|Double)?Stream)$/
/** The methods whose real forms also take an int where ours take a char, or a long where ours take an int. */
const LOST_WIDER_FORMS =
  /^(Character\.(toString|to(Lower|Upper)Case|digit|getNumericValue)|(Strict)?Math\.(add|subtract|multiply)Exact|StdRandom\.uniform)$/

/** What JDK 17 has and the library lacks, as scripts/list-absent-java.ts found: classes by package, and members by class. */
const ABSENT: Record<'classes' | 'members', Partial<Record<string, string>>> = absent

const isIn = (names: string | undefined, name: string): boolean => names?.split(' ').includes(name) ?? false
const isLibrary = ({ scope }: ClassSymbol): boolean => scope.unit.isLibrary

/** The refusal, if Java would take a value of type `given` where `needed` is asked for. */
export function lostSubtype(at: Place, given: Type, needed: Type): CompileError | undefined {
  const [from, to] = [erase(given), erase(needed)]
  if (to.kind !== 'class' || !isLibrary(to.symbol)) return undefined
  const lost = LOST_SUBTYPES.get(to.symbol.name)
  const isLost =
    from.kind === 'class'
      ? ancestry(from.symbol).some((each) => isLibrary(each) && lost?.test(each.name))
      : from.kind === 'array' && ARRAY_SUPERTYPES.test(to.symbol.name)
  return isLost ? unsupported(at, message('java.unsupported.useAs', { name: to.symbol.name })) : undefined
}

export function isInterfaceInJava(symbol: ClassSymbol): boolean {
  return isLibrary(symbol) && INTERFACES_IN_JAVA.test(symbol.name)
}

/** Whether the real class may have forms of this method that ours lacks. Only StdDraw is here whole. */
export function mayLackForms({ owner }: Method): boolean {
  return isLibrary(owner) && owner.name !== 'StdDraw'
}

/** Whether Java takes a wider number than ours does, so that a cast would be bad advice. */
export function lacksWiderForm({ owner, name }: Method): boolean {
  return isLibrary(owner) && LOST_WIDER_FORMS.test(`${owner.name}.${name}`)
}

/** The refusal, if `name` is one of the methods that every object has in Java for the sake of threads. */
function threadMethod(name: Syntax): CompileError | undefined {
  return /^(wait|notify|notifyAll)$/.test(name.text)
    ? unsupported(name, message('java.unsupported.threadMethod', { name: name.text }))
    : undefined
}

/** The refusal, if the real class or one that it extends has this member, so that it is no slip. */
export function lostMember(owner: ClassSymbol, name: Syntax, isCalled: boolean): CompileError | undefined {
  if (!isCalled && !isLibrary(owner)) return undefined
  const real = ancestry(owner).find(
    (each) => isLibrary(each) && isIn(ABSENT.members[each.facts.binaryName], name.text),
  )
  return threadMethod(name) ?? (real && unsupported(name, `${real.name}.${name.text}`))
}

/** The refusal, if a library class is cloned and has no `clone` of its own. Object's would throw, where Java's class copies itself. */
export function lostClone(
  receiver: ClassSymbol,
  { owner, name }: Method,
  at: Place,
): CompileError | undefined {
  if (name !== 'clone' || owner.facts.binaryName !== 'java.lang.Object') return undefined
  const real = ancestry(receiver).find((each) => isLibrary(each) && !each.isInterface && each !== owner)
  return real && LOST_CLONES.test(real.name) ? unsupported(at, `${real.name}.${name}`) : undefined
}

/** The refusal, if one of these packages has such a class in Java. Students have their own Event and Shape too. */
export function lostClass(at: Place, name: string, packages: readonly string[]): CompileError | undefined {
  const home = packages.find((each) => isIn(ABSENT.classes[each], name))
  if (home === undefined) return undefined
  const { wording, reason } = unsupported(at, `${home}.${name}`)
  return new CompileError(at, withAdvice(wording, message('java.advice.addFile')), reason)
}

/** The refusal, if the folder's own copy of a course's class has this member and it was left out. A field has no `count`. */
export function lostAddition(owner: ClassSymbol, name: Syntax, count?: number): CompileError | undefined {
  const { leftOut } = owner.facts.syntax.source
  return leftOut?.some((each) => each.name === name.text && each.parameters === count)
    ? unsupported(name, message('java.unsupported.addition', { owner: owner.name, name: name.text }))
    : undefined
}
