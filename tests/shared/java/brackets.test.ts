import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { inEnglish } from '../../../src-shared/words/say.ts'
import { parse } from './run-java.ts'

const SKETCHES = join(import.meta.dirname, '../../../assets/sketches')
const TIDY = readdirSync(SKETCHES, { recursive: true })
  .filter((name) => name.endsWith('.java'))
  .map((name) => readFileSync(join(SKETCHES, name), 'utf8'))
const onOwnLines = (text) => text.replace(/^( *)(.*\S) \{$/gm, '$1$2\n$1{')
const LAYOUTS = [
  ['as written', (text) => text],
  ['with tabs', (text) => text.replaceAll('    ', '\t')],
  ['with each { on its own line', onOwnLines],
]

function errorIn(lines) {
  const { place, wording } = parse({ name: 'A.java', text: lines.join('\n') }).error
  return { place, message: inEnglish(wording) }
}

const closers = (lines) => lines.flatMap((line, at) => (line.trim() === '}' ? [at] : []))

test.each(LAYOUTS)('any one } left out of a starter %s is shown where it was', (_, layOut) => {
  for (const lines of TIDY.map((text) => layOut(text).split('\n')))
    for (const at of closers(lines)) {
      const { place, message } = errorIn(lines.toSpliced(at, 1))
      expect([place.line, message], lines.toSpliced(at, 1).join('\n')).toEqual([
        at,
        expect.stringMatching(/brace } seems to be missing/),
      ])
    }
})

test.each(LAYOUTS)('any one } doubled in a starter %s is shown beside itself', (_, layOut) => {
  for (const lines of TIDY.map((text) => layOut(text).split('\n')))
    for (const at of closers(lines)) {
      const { place, message } = errorIn(lines.toSpliced(at, 0, lines[at]))
      expect([place.line, message], lines.join('\n')).toEqual([
        at + 2,
        expect.stringMatching(/} too many|} closes nothing/),
      ])
    }
})

test('a { left off a loop is shown at the } that it should have opened', () => {
  const lines = [
    'class A {',
    '  void f() {',
    '    while (true)',
    '      f();',
    '    }',
    '    f();',
    '  }',
    '}',
  ]
  expect(errorIn(lines)).toMatchObject({ place: { line: 5 }, message: expect.stringContaining('add the {') })
})

test('with no indenting to go by, the next method shows where a } is missing', () => {
  expect(errorIn(['class A {', 'void f() {', 'f();', 'public void g() {', '}', '}']).place.line).toBe(3)
})

test.each([
  ['\u00a0\u00a0int a;', /no-break space/, 0],
  ['int\u2003a;', /looks like a space, but is the character U\+2003/, 3],
  ['int a\u200b = 1;', /invisible character here, U\+200B/, 5],
  ['int a = 2 – 1;', /– is a dash/, 10],
  ['int a = 2 × 1;', /character × \(U\+00D7\)/, 10],
  ['String a = "x”;', /straight quotes. Type this ”/, 13],
  ['char a = ‘x’;', /straight quotes/, 9],
])('%s is told which character is wrong', (line, message, column) => {
  const start = 'class Größe { // “\u00a0”\n'
  expect(errorIn([`${start}${line}`, '}'])).toMatchObject({
    message: expect.stringMatching(message),
    place: { line: 2, from: start.length + column },
  })
})

test.each(LAYOUTS.slice(0, 2))(
  'a { left off a class or a method of a starter %s is shown on that line',
  (_, layOut) => {
    for (const lines of TIDY.map((text) => layOut(text).split('\n')))
      for (const [at, line] of lines.entries()) {
        if (!/^(\t| {4})?\S.* \{$/.test(line) || line.includes('=')) continue
        expect(errorIn(lines.with(at, line.slice(0, -2))), line).toMatchObject({
          place: { line: at + 1 },
          message: expect.stringMatching(/opening brace { seems to be missing/),
        })
      }
  },
)

test('an untidy method does not draw the blame for a } that is missing later', () => {
  const untidy = ['  void f() {', '      if (a) {', '        f();', '    }', '      f();', '  }']
  const unclosed = ['  void g() {', '    if (a) {', '      f();', '    f();', '  }']
  expect(errorIn(['class A {', ...untidy, ...unclosed, '}']).place.line).toBe(10)
})
