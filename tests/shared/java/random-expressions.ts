/** A program that prints random expressions over every primitive type. The same seed gives the same program. */

const VALUES = {
  byte: ['(byte) -128', '(byte) 77'],
  short: ['(short) -300', '(short) 32767'],
  char: ["'A'", '(char) 65535'],
  int: ['0', '7', '-13', '33', '2147483647', '-2147483648', '123456789'],
  long: ['3L', '-9223372036854775808L', '9876543210123L', '-65L'],
  float: ['0.1f', '-2.5f', '16777216f', '3e38f'],
  double: ['0.0', '0.3', '-7.75', '1e300', '4294967296.5'],
}
const TYPES = Object.keys(VALUES)
const WHOLE = TYPES.slice(0, 5)

export function randomExpressions(seed, count) {
  let state = seed
  const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length]
  const variable = (types) => {
    const type = pick(types)
    return `${type[0]}${pick([...VALUES[type].keys()])}`
  }
  const test = (depth) =>
    pick([
      () => `${number(depth, TYPES)} ${pick(['<', '<=', '>', '==', '!='])} ${number(depth, TYPES)}`,
      () => `(${variable(TYPES)} > 1 ${pick(['&&', '||', '^', '&'])} !(${number(depth, TYPES)} >= 0))`,
    ])()
  const number = (depth, types) => {
    if (depth === 0) return pick([true, true, false]) ? variable(types) : `(${pick(VALUES[pick(types)])})`
    const part = (kinds = types) => number(depth - pick([1, 1, depth]), kinds)
    return pick([
      () => `(${part()} ${pick(['+', '-', '*', '/', '%'])} ${part()})`,
      () => `(${part()} ${pick(['+', '-'])} ${part()} ${pick(['*', '/'])} ${part()})`,
      () => `(${part(WHOLE)} ${pick(['&', '|', '^', '<<', '>>', '>>>'])} ${part(WHOLE)})`,
      () => `((${pick(types)}) ${part(TYPES)})`,
      () => `(${pick([`-${part()}`, `~${part(WHOLE)}`])})`,
      () => `(${test(depth - 1)} ? ${part()} : ${part()})`,
      () => `(${variable(types)} ${pick(['+=', '-=', '*=', '/='])} ${part(TYPES)})`,
      () => `(${pick([`${variable(types)}++`, `--${variable(types)}`])})`,
      () => `Math.${pick(['max', 'min'])}(${part()}, ${part()})`,
    ])()
  }
  const locals = TYPES.flatMap((type) =>
    VALUES[type].map((value, i) => `${type} ${type[0]}${i} = ${value};`),
  ).join(' ')
  const methods = Array.from(
    { length: count },
    (_, i) =>
      `static void e${i}() { ${locals} try { p(${number(3, TYPES)}); } catch (ArithmeticException e) { System.out.println(e); } }`,
  )
  // Decimals are compared bit for bit, since JDK 17 sometimes prints more digits than it needs.
  const shown = { char: '(int) x', float: 'Float.floatToIntBits(x)', double: 'Double.doubleToLongBits(x)' }
  const printers = TYPES.map(
    (type) => `static void p(${type} x) { System.out.println("${type} " + ${shown[type] ?? 'x'}); }`,
  )
  return [
    'public class Main {',
    ...printers,
    ...methods,
    `public static void main(String[] args) { ${methods.map((_, i) => `e${i}();`).join(' ')} }`,
    '}',
  ].join('\n')
}
