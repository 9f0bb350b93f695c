import { expect, test } from 'vitest'
import { RIGHT } from './bounce-programs.ts'
import { checkedBounce, mainWith, problemsOf, run } from './run-java.ts'

const SAVE = 'new java.io.ObjectOutputStream(null)'
const REFUSAL = /^Orb Lab does not support java.io.ObjectOutputStream\./

test.each([
  [`${SAVE}.close();`, ''],
  [`Object out = ${SAVE}; System.out.print(out);`, ''],
  [`java.io.ObjectOutputStream out = null; out.close();`, ''],
  [`var out = ${SAVE}; out.close();`, ''],
  [`if (${SAVE} == null) System.out.print("no");`, ''],
  [`while (${SAVE} == null) System.out.print("no");`, ''],
  [`try (var out = ${SAVE}) { out.close(); }`, ''],
  [`try { ${SAVE}; } catch (Throwable e) {} finally { System.out.print("no"); }`, ''],
  [`int n = switch (args.length) { case 1 -> 1; default -> { yield ${SAVE}.hashCode(); } };`, ''],
  [`Runnable save = () -> { ${SAVE}; }; save.run();`, ''],
  ['save();', `static int save() { return ${SAVE}.hashCode(); }`],
  ['save(null);', 'static void save(java.io.ObjectOutputStream out) {}'],
])('%s%s is warned of, and stops the sketch only if it is reached', async (branch, members) => {
  const files = mainWith(
    `System.out.print("a"); if (args.length > 0) {\n${branch}\n} System.out.print("b");`,
    members,
  )
  const line = members ? 2 : 5
  const problems = problemsOf(files)
  expect(problems.map(({ severity }) => severity)).not.toContain('error')
  expect(problems).toContainEqual(
    expect.objectContaining({
      line,
      message: expect.stringMatching(/does not support.*will stop if it reaches/),
    }),
  )
  expect(await run(files)).toMatchObject({ printed: 'ab', status: 0 })
  const { printed, status, failure } = await run(files, { args: ['save'] })
  expect({ printed, status }).toEqual({ printed: 'a', status: 1 })
  expect(failure.message).toMatch(REFUSAL)
  expect(failure.trace.at(-1).line).toBe(5)
})

test('a later case of a switch may use what a refused one declares, but not if its type is unknown', async () => {
  const files = mainWith(`switch (args.length) {
    case 9: int n = ${SAVE}.hashCode(); java.io.ObjectOutputStream out; break;
    case 0: n = 3; System.out.print(n); break;
    default: out = null; System.out.print("no"); }`)
  expect(await run(files)).toMatchObject({ printed: '3', status: 0 })
  expect(await run(files, { args: ['a'] })).toMatchObject({
    printed: '',
    failure: { message: expect.stringMatching(REFUSAL) },
  })
})

test.each([
  ['a refusal that comes before any choice', 'System.out.print(1); new Main();', `Main() { ${SAVE}; }`],
  ['a misspelt method', 'if (args.length > 0) StdDraw.filledcircle(0, 0, 1);', ''],
  ['a method that may not exist', 'if (args.length > 0) new ArrayList<String>().length();', ''],
  ['a misspelt class', 'if (args.length > 0) new Scaner(System.in);', ''],
  ['wrong arguments', 'if (args.length > 0) Math.sqrt();', ''],
  [
    'a missing return beside a refusal',
    'if (args.length > 0) f(1);',
    `static int f(int n) { if (n > 0) ${SAVE}; }`,
  ],
  ['a field’s first value', 'if (args.length > 0) new Main();', `Object out = ${SAVE};`],
])('%s still keeps the sketch from starting', (_, body, members) => {
  expect(problemsOf(mainWith(body, members))[0].severity).toBe('error')
})

test.each(['static', ''])('a %s field of an unsupported class may start as null', async (modifier) => {
  const files = mainWith(
    'Main main = new Main(); if (args.length > 0) main.out.close(); System.out.print("played");',
    `${modifier} java.io.ObjectOutputStream out = null;`,
  )
  expect(await run(files)).toMatchObject({ printed: 'played', status: 0 })
  expect((await run(files, { args: ['save'] })).failure.message).toMatch(REFUSAL)
})

test('a bounce that would be stopped halfway gets no verdict', async () => {
  const text = RIGHT['a mass named weight'].replace('if (u > 0)', `if (u > 0) ${SAVE}; if (u > 0)`)
  expect(text).toContain(SAVE)
  const report = await checkedBounce([{ name: 'Main.java', text }])
  expect(report.verdicts).toBeUndefined()
  expect(report.summary).toMatch(/ObjectOutputStream|problem|error/)
})

test.each(['setReadOnly()', 'mkdirs()', 'getParentFile().exists()', 'renameTo(null)'])(
  'File.%s is known to be good Java, so it waits until it is reached',
  async (call) => {
    const files = mainWith(
      `if (args.length > 0) new java.io.File("scores").${call}; System.out.print("played");`,
    )
    expect(await run(files)).toMatchObject({ printed: 'played', status: 0 })
    expect((await run(files, { args: ['save'] })).failure.message).toBe(
      `Orb Lab does not support File.${call.split('(')[0]}.`,
    )
  },
)

// javac 17 accepts each of these.
test.each([
  ['new TreeMap<String, String>().descendingMap();', 'TreeMap.descendingMap'],
  ['java.time.Instant.now().compareTo(null);', 'Instant.compareTo'],
  ['new Stack<String>().ensureCapacity(9);', 'Vector.ensureCapacity'],
  ['new HashMap<String, String>().clone();', 'HashMap.clone'],
  ['new Stack<String>().clone();', 'Stack.clone'],
  ['for (int i : new IndexMinPQ<String>(1)) {}', 'using this as Iterable'],
  ['Object o = 1; if (o instanceof boolean[] flags) flags[0] = true;', 'instanceof boolean[]'],
  ['int most = Thread.MAX_PRIORITY;', 'Thread.MAX_PRIORITY'],
  ['new Random() { void go() { longs(); } }.go();', 'Random.longs'],
  ['Object error = new NoClassDefFoundError();', 'java.lang.NoClassDefFoundError'],
])('%s is known to be good Java, so it waits until it is reached', async (statement, name) => {
  const files = mainWith(`if (args.length > 0) { ${statement} } System.out.print("played");`)
  expect(await run(files)).toMatchObject({ printed: 'played', status: 0 })
  expect((await run(files, { args: ['go'] })).failure.message).toContain(`Orb Lab does not support ${name}.`)
})

const messagesOf = (files) => problemsOf(files).map(({ message }) => message)

test('a missing file whose class has a namesake in Java is named as a possible cause', () => {
  expect(messagesOf(mainWith('Timer clock;'))).toEqual([
    'Orb Lab does not support java.util.Timer. If it is yours, add its file.',
  ])
})

test('an undeclared variable is not taken for a method of Java’s', () => {
  expect(messagesOf(mainWith('wait++;'))).toEqual([expect.not.stringContaining('support')])
})

test.each([
  [
    'static class Typing extends Thread { void go() { start(); } }',
    'new Typing().join();',
    'extending Thread',
  ],
  [
    'static class Bad extends java.text.ParseException { Bad() { super("", 0); } }',
    'try { throw new Bad(); } catch (Bad bad) {}',
    'java.text.ParseException',
  ],
  ['static class Moon extends Planet {}', 'new Moon().orbit();', 'no class called Planet'],
])('in %s, only the parent is blamed', (members, body, cause) => {
  expect(messagesOf(mainWith(body, members))).toEqual([expect.stringContaining(cause)])
})

test('a List with no import is told of java.util’s, though java.awt has one too', () => {
  const text = 'import java.awt.*; class Main { public static void main(String[] a) { List<String> all; } }'
  expect(messagesOf([{ name: 'Main.java', text }])).toEqual([expect.stringContaining('java.util.List')])
})
