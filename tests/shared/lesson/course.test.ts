import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { writeCourseFile } from '../../../src-shared/lesson/course-files/write.ts'
import { LessonError, parseLesson, readLesson } from '../../../src-shared/lesson/files/read.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { inEnglish } from '../../../src-shared/words/say.ts'

const NBODY =
  '2\n3.0e11\n 2.000e011 0 .05 -01.5e04 6e24 images/earth.gif\n-2.000e004 0 0 0 -22e10 dark_star.gif\n'
const BARNES_HUT = '2\n4.00000E06\n1E06 2 3 4 5E20 255 255 0\n-1E06 7 8 9 6E20 0 0 255\n'
const PARTICLES =
  '3\n.1 .025 0 .01 .025 1e5 200 0 0\n.15 .025 0 0 .025 1e-3 250 250 250\n.16 .03 -.01 0 .025 1 0 0 9\n'
const SAMPLES = { nbody: NBODY, 'barnes-hut': BARNES_HUT, particles: PARTICLES } as const
const EACH = Object.entries(SAMPLES) as [keyof typeof SAMPLES, string][]

test('an NBody universe opens with the assignment’s laws, names and a view of its radius', () => {
  expect(readLesson(NBODY, 'twins.txt')).toMatchObject({
    importedFrom: 'course file',
    warnings: [],
    lesson: {
      title: 'twins',
      view: { area: { x: 0, y: 0, width: 6e11, height: 6e11 }, pace: 1.5e6 },
      scene: {
        G: 6.67e-11,
        contact: 'pass',
        method: 'classroom',
        classroom: { dt: 25000, order: 'velocity-first' },
        orbs: [
          { x: 2e11, y: 0, vx: 0.05, vy: -15000, mass: 6e24, name: 'Earth' },
          { x: -20000, mass: -2.2e11, name: 'Dark star' },
        ],
      },
    },
  })
})

test('the Barnes-Hut form has colours and a short step', () => {
  expect(readLesson(BARNES_HUT).lesson.scene).toMatchObject({
    classroom: { dt: 0.1 },
    orbs: [{ x: 1e6, y: 2, vx: 3, vy: 4, mass: 5e20, color: '#ffff00' }, { color: '#0000ff' }],
  })
})

test('particles open in an elastic unit box, though they touch and overlap', () => {
  const { scene, view } = readLesson(PARTICLES).lesson
  expect(view.pace).toBe(100)
  expect(scene).toMatchObject({
    method: 'exact',
    restitution: 1,
    G: 0,
    walls: { left: 0, right: 1, bottom: 0, top: 1 },
  })
  expect(scene.orbs[0]).toMatchObject({
    x: 0.1,
    y: 0.025,
    vy: 0.01,
    radius: 0.025,
    mass: 1e5,
    color: '#c80000',
  })
})

describe.each(EACH)('%s', (format, clean) => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')
  test.each<[string, (text: string) => string | Uint8Array]>([
    ['CRLF and no last newline', (text) => text.replaceAll('\n', '\r\n').trimEnd()],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n \n')}`],
    ['tabs and no-break spaces', (text) => text.replaceAll(' ', '\t\u00a0')],
    ['a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16', utf16],
    ['Ctrl+Z at the end', (text) => `${text.trimEnd()}\x1a`],
    ['prose with numbers after it', (text) => `${text}3 bodies, by 2 of us in 2009, at 1.5e3 m\n1 2 3`],
    ['prose on the last line', (text) => `${text.trimEnd()} made in 2009`],
    ['all on one line', (text) => text.replaceAll('\n', ' ')],
    ['one value a line', (text) => text.replaceAll(' ', '\n')],
    ['the count on the next line’s front', (text) => text.replace('\n', ' ')],
    ['a row wrapped by an email', (text) => text.replace(/ (\S+\n)$/, '\n$1')],
  ])('reads the same with %s', (_, vary) => {
    expect(readLesson(vary(clean))).toEqual(readLesson(clean))
  })

  test('warns of more rows than the count', () => {
    const { lesson, warnings } = readLesson(clean.replace(/^\d/, '1'))
    expect([lesson.scene.orbs.length, warnings]).toEqual([
      1,
      [expect.stringContaining('more rows than the 1')],
    ])
  })

  test('names the line of any value that is left out or doubled', () => {
    const lines = clean.trimEnd().split('\n')
    for (const [at, line] of lines.entries()) {
      const values = line.trim().split(' ')
      for (let column = 0; values.length > 1 && column < values.length - 1; column++) {
        for (const changed of [values.toSpliced(column, 1), values.toSpliced(column, 0, '1')]) {
          expect(() => readLesson(lines.with(at, changed.join(' ')).join('\n')), changed.join(' ')).toThrow(
            `Line ${at + 1}:`,
          )
        }
      }
    }
  })

  test('is written back and reopens the same', () => {
    const { lesson } = readLesson(clean)
    const { text, notes } = writeCourseFile(lesson, format)
    expect([readLesson(text).lesson, notes]).toEqual([lesson, []])
  })

  test('cut and pasted at random, gives a lesson or a named error', () => {
    const piece = fc.oneof(
      fc.constantFrom('', '\n', ' ', '-', '0', '1e999', '1e-999', ',', 'NaN', '99999'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    )
    const cuts = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(12), piece), { maxLength: 4 })
    const property = fc.property(cuts, (list) => {
      const text = list.reduce(
        (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length),
        clean,
      )
      try {
        expect(
          readLesson(text).lesson.scene.orbs.every(({ x, radius }) => Number.isFinite(x) && radius > 0),
        ).toBe(true)
      } catch (error) {
        expect(error).toBeInstanceOf(LessonError)
      }
    })
    fc.assert(property, { seed: 7, numRuns: 1500 })
  })
})

test.each([
  [NBODY.replace('.05', '0x10'), 'Line 3: expected a number for vx, but found "0x10".'],
  [
    NBODY.replace('.05', '1,5'),
    'Line 3: expected a number for vx, but found "1,5". Write decimals with a point',
  ],
  [NBODY.replace('-01', '−01'), 'plain hyphen'],
  [NBODY.replace('3.0e11', '-3'), 'Line 2: expected the radius of the universe'],
  [
    NBODY.replace('2\n', '3\n'),
    'Line 1 promises 3 orbs (x y vx vy mass image), but the data stops after 2, at the end of the file.',
  ],
  [`${NBODY.replace('2\n', '3\n')}These are the planets of a star`, 'stops after 2, at line 5.'],
  [NBODY.replace('6e24', '1e999'), '(line 3)'],
  [BARNES_HUT.replace('255 255', '255 256'), 'Line 3: expected a whole number from 0 to 255 for green'],
  [PARTICLES.replace('1e-3', '0'), 'scene.orbs[1].mass (line 3): must be more than 0'],
  [PARTICLES.replaceAll(' ', ','), 'Put spaces between the values'],
  ['2.5\n1 2 3', 'Line 1: expected the number of orbs'],
  ['100001\n1e9\n', 'more than the limit of 100,000 orbs'],
])('says what is wrong and where (%#)', (text, message) => {
  expect(() => readLesson(text)).toThrow(message)
})

test('the Sun and inner planets give the NBody assignment’s published figures', () => {
  const bodies = [
    [1.496e11, 29800, 5.974e24],
    [2.279e11, 24100, 6.419e23],
    [5.79e10, 47900, 3.302e23],
    [0, 0, 1.989e30],
    [1.082e11, 35000, 4.869e24],
  ]
  const run = new Run(
    readLesson(`5 2.5e11\n${bodies.map(([x, vy, mass]) => `${x} 0 0 ${vy} ${mass} body.gif\n`).join('')}`)
      .lesson.scene,
  )
  run.seek(157_788_000)
  const { x, y, vx, vy } = run.frame()
  const printed = (at: number) => [x, y, vx, vy].map((values) => values[at].toExponential(4)).join(' ')
  // As published with Princeton's COS 126 assignment, after 6,312 steps.
  expect([printed(0), printed(3)]).toEqual([
    '1.4925e+11 -1.0467e+10 2.0872e+3 2.9723e+4',
    '2.1709e+5 3.0029e+7 4.5087e-2 5.1823e-2',
  ])
})

describe('a scene that a format cannot hold', () => {
  const lessonOf = (scene: object) => parseLesson({ format: 'orblab', version: 1, scene }).lesson
  const orbs = [{ x: 2, y: 1, vx: 5, radius: 0.5, mass: 4, name: 'Big <b>\ntruck', color: '#ff0080' }]

  test('is scaled into the unit box, and says so', () => {
    const { text, notes } = writeCourseFile(
      lessonOf({ restitution: 0.5, walls: { left: 0, right: 10, bottom: -1, top: 5 }, orbs }),
      'particles',
    )
    expect(text).toBe('1\n0.2 0.2 0.5 0 0.05 4 255 0 128\n')
    expect(notes.map(inEnglish).join(' ')).toMatch(/divided by 10.*closed square.*elastic/)
  })

  test('keeps its orbits under the assignment’s G, and its names as single words', () => {
    const { text, notes } = writeCourseFile(lessonOf({ G: 2 * 6.67e-11, contact: 'pass', orbs }), 'nbody')
    expect(text.split('\n')[2]).toBe('2 1 5 0 8 big_b_truck.gif')
    expect(notes.map(inEnglish)).toEqual([expect.stringContaining('multiplied by 2')])
  })
})

test('values that are scaled into the unit box carry no rounding noise', () => {
  const orbs = [{ x: -4.89, y: 4.31, vx: 4.31, vy: 0.07, radius: 0.07, mass: 1 }]
  const walls = { left: -5, right: 5, bottom: 0, top: 10 }
  const { lesson } = parseLesson({ format: 'orblab', version: 1, scene: { walls, orbs } })
  expect(writeCourseFile(lesson, 'particles').text).toContain('0.011 0.431 0.431 0.007 0.007 1 ')
})

test.each([
  ['long', '2\n50\n-20 0 1 0.5 1 a.gif\n20 5 -1 0 1 b.gif', 50 / 1.1],
  ['short', '1\n1e21\n0 0 2e5 0 1 star.gif', 5e15],
])('a world for which the usual step is too %s gets one of its own, and says so', (fault, text, crossing) => {
  const { lesson, warnings } = readLesson(text)
  expect(warnings).toEqual([expect.stringContaining(`25000 s is far too ${fault}`)])
  const seconds = crossing / lesson.view.pace
  expect(seconds > 2 && seconds < 20, `${seconds} s to cross its radius`).toBe(true)
})
