import { Script } from 'node:vm'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { translate } from '../../../src-shared/java/translate.ts'
import { inEnglish } from '../../../src-shared/words/say.ts'
import { PROGRAMS } from './corpus.ts'
import { mainWith, parse } from './run-java.ts'

const told = (files) =>
  translate(parse, files).problems.map(
    ({ line, severity, message }) => `${line} ${severity} ${inEnglish(message)}`,
  )

test.each([
  ['int a = 1\nint b = 2;', '', /^4 error A semicolon/],
  ['System.out.println("a")\nint b;', '', /^4 error A semicolon/],
  ['System.out.println("a);', '', /^4 error This " is not closed/],
  ['\nif (args.length > 0 { }', '', /^5 error This \( is never closed/],
  ['System.out.println(“a”);', '', /^4 error Java needs straight quotes/],
  [
    'double radius = 1; radus++;',
    '',
    /^4 error There is no variable called radus here. Did you mean radius\?/,
  ],
  ['StdDraw.filledcircle(0, 0, 1);', '', /^4 error .*Did you mean filledCircle\?/],
  [
    'StdDraw.circle(0, 0);',
    '',
    /^4 error circle cannot be given \(int, int\).*circle\(double, double, double\)/,
  ],
  ['StdDraw.pause(1000 / 60.0);', '', /^4 error pause\(int\) needs int here, not double/],
  ['int n = 0.5;', '', /^4 error This is a double, but an int is needed/],
  ['int n = 0; if (n = 1) {}', '', /^4 error One = changes/],
  ['int n; if (args.length > 0) n = 1; n++;', '', /^4 error n may have no value yet/],
  ['', 'int f(int n) { if (n > 0) return 1; }', /^2 error .*without returning an int/],
  ['x = 1;', 'double x;', /^4 error x belongs to each Main object/],
  ['Color c;', '', /^4 error Color needs an import. Add "import java.awt.Color;"/],
  ['List<int> all;', '', /^4 error .*Write Integer in place of int/],
  ['double d = sqrt(2) + 2.0 ^ 2;', '', /^4 error .*Did you mean Math.sqrt\?/],
  ['final int n = 1; n = 2;', '', /^4 error n is final/],
  ['int n = 0; Runnable r = () -> n++;', '', /^4 error A lambda cannot change/],
  ['', 'static class A implements Runnable {}', /^2 error A must have the method run\(\)/],
  ['new Thread(() -> {}).start();', '', /^4 error Orb Lab does not support threads/],
  [
    'new Main().go();',
    'void go() { notifyAll(); }',
    /^2 error Orb Lab does not support notifyAll, which is for threads/,
  ],
  ['new Main().notify();', '', /^4 error Orb Lab does not support notify, which is for threads/],
  [
    'keep(new int[1]);',
    'static void keep(java.io.Serializable s) {}',
    /^4 error Orb Lab does not support using this as Serializable/,
  ],
  ['java.io.Serializable s = "a";', '', /^4 error Orb Lab does not support using this as Serializable/],
  ['Cloneable c = args;', '', /^4 error Orb Lab does not support using this as Cloneable/],
  ['Runnable r = args;', '', /^4 error (?!Orb Lab)/],
  ['new javax.swing.JFrame();', '', /^4 error Orb Lab does not support javax.swing.JFrame/],
  ['Runtime.getRuntime();', '', /^4 error Orb Lab does not support java.lang.Runtime/],
  ['new java.net.URL("x");', '', /^4 error Orb Lab does not support this use of URL/],
  ['orblab.Machine.write("", true);', '', /^4 error There is no variable called orblab/],
  [
    'String s = new String("a"); boolean same = s == "a";',
    '',
    /^4 error Orb Lab does not support == on a String made/,
  ],
  ['boolean same = args[0] == "a";', '', /^4 warning .*Use .equals/],
  ['', 'void unused() { new javax.swing.JFrame(); }', /^2 warning Orb Lab does not support/],
])('%s%s is explained at its line', (body, members, expected) => {
  expect(told(mainWith(body, members))[0]).toMatch(expected)
})

test('a copy of StdDraw and a broken file that nothing names are passed over, and the student’s own MinPQ wins', () => {
  const { program, problems } = translate(parse, [
    { name: 'StdDraw.java', text: 'class StdDraw extends javax.swing.JFrame {}' },
    { name: 'Old.java', text: 'class Old { int }' },
    { name: 'MinPQ.java', text: 'class MinPQ { static void mine() {} }' },
    ...mainWith('StdDraw.show(); MinPQ.mine();'),
  ])
  expect(program).toBeDefined()
  expect(problems).toEqual([])
})

test('no name or text of a sketch reaches the JavaScript as written', () => {
  const { code } = translate(
    parse,
    mainWith(
      'int indexedDB = 1; String s = "\\"+self+\\"¶1¶\\u2028`"; globalThis(indexedDB);',
      'static void globalThis(int fetch) {}',
    ),
  ).program
  expect(code.replace(/"[^"]*"/g, '')).not.toMatch(/\b(indexedDB|self|globalThis|fetch)\b/)
})

test('a damaged program gets problems with places, or valid JavaScript, and never a crash', () => {
  const texts = PROGRAMS.filter(({ main }) => main !== 'Main').map(({ files }) =>
    files[0].text.split(/(\w+|\S)/),
  )
  const damage = fc.tuple(fc.constantFrom(...texts), fc.nat(), fc.nat())
  fc.assert(
    fc.property(damage, ([pieces, at, from]) => {
      const token = (index) => 2 * (index % Math.floor(pieces.length / 2)) + 1
      const text = pieces.with(token(at), from % 4 === 0 ? '' : pieces[token(from)]).join('')
      const { program, problems } = translate(parse, [{ name: 'A.java', text }])
      if (program) expect(() => new Script(program.code)).not.toThrow()
      else expect(problems[0]).toMatchObject({ file: 'A.java', severity: 'error' })
    }),
    { seed: 8, numRuns: 60 },
  )
})
