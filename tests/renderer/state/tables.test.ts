import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { guessRoles, timeColumns } from '../../../src-renderer/state/data/guess-roles.ts'
import { placesOf, pointsOf } from '../../../src-shared/data/points.ts'
import { readTable } from '../../../src-shared/data/read-table.ts'
import { tableInFile } from '../../../src-shared/data/table-files.ts'
import { deleteOrbs } from '../../../src-shared/lesson/editing/edits.ts'
import { LessonError, parseLesson, readLesson } from '../../../src-shared/lesson/files/read.ts'
import { writeLesson } from '../../../src-shared/lesson/files/write.ts'
import { inEnglish } from '../../../src-shared/words/say.ts'

const ORBS = [0, 1, 2].map((x) => ({ x, y: 5, radius: 0.1 }))
const lessonWith = (data?) =>
  parseLesson({ format: 'orblab', version: 2, scene: { field: { y: -9.8 }, orbs: ORBS }, data }).lesson
const { scene } = lessonWith()

function opened(content, name = 'table.txt', time?) {
  const { columns, warnings } = readTable(tableInFile(Buffer.from(content), name)!)
  return { columns, roles: guessRoles(columns, scene, 0, time), warnings: warnings.map(inEnglish) }
}

/** Each of these tables holds the same four heights, half a second apart. */
const [TIMES, HEIGHTS] = [
  [0, 0.5, 1, 1.5],
  [2, 1.875, 1.25, -0.5],
]
const rows = (write) => TIMES.map((t, n) => write(t, HEIGHTS[n], n)).join('\n')
const comma = (value) => String(value).replace('.', ',')
const java = (value) => value.toExponential(9).replace('e', 'E').replace('+', '')
const CLEAN = `t (s),y (m)\n${rows((t, y) => `${t},${y}`)}`

function expectHeights(data) {
  const { times, series } = pointsOf(data)
  expect(times).toEqual(TIMES.map((t) => expect.closeTo(t, 9)))
  expect(series.find(({ is }) => is === 'y')!.values).toEqual(HEIGHTS.map((y) => expect.closeTo(y, 9)))
}

test.each(
  Object.entries({
    'a clean table': CLEAN,
    Tracker: `mass_A\nt\tx\ty\n${rows((t, y) => `${java(t)}\t${java(1)}\t${java(y)}`)}`,
    'Tracker in Norway': `mass_A\nt\tx\ty\n${rows((t, y) => [t, 0.1, y].map((v) => comma(java(v)).replaceAll('-', '−')).join('\t'))}`,
    'Tracker in Spain, to four figures': `\tmasa A\nt\tx\ty\n${rows((t, y) => [t + 1.2, 0.02, y].map((v) => comma(v.toExponential(3).toUpperCase())).join('\t'))}`,
    'Tracker with velocities': `,mass A,,,\nt,x,y,v_{y},\n${rows((t, y, n) => `${t},1,${y},${n % 3 ? -1 : ''},`)}`,
    'Tracker with two masses': `#multi:\n,A,,B,,\nt,x,y,x,y,\n${rows((t, y) => `${t},1,${y},2,7,`)}`,
    phyphox: `"Time (s)";"Distance (cm)"\n${rows((t, y) => `${comma(java(t))};${comma(java(100 * y))}`)}`,
    'Logger Pro text': `Vernier Format 2\ndrop.cmbl 3/4/2024 9:37:43 .\nRun 1\nTime\tPosition\tVelocity\nt\tx\tv\ns\tcm\tcm/s\n\n${rows((t, y) => `${t}\t${100 * y}\t3`)}`,
    'Logger Pro video': `"VideoAnalysis: Time (s)","VideoAnalysis: X (m)","VideoAnalysis: Y (m)","VideoAnalysis: X Velocity (m/s)"\n${rows((t, y) => `${t + 3},1,${y},0`)}`,
    'Graphical Analysis': `Data Set 1:Time(s),Data Set 1:Position(m),Data Set 1:Velocity(m/s)\n${rows((t, y) => `${t},${y},`)}`,
    PASCO: `\ufeff"Date and Time Run #1";"Time (s) Run #1";"Position, Ch 1+2 (m) Run #1";"Time (s) Run #2";"Position, Ch 1+2 (m) Run #2"\n${rows((t, y) => `04.03.2024 09:37:43;${comma(t)};${comma(y)};${comma(t)};9`)}\n;;;2;9`,
    'PASCO pasted': `Run #1\tRun #1\nTime (s)\tPosition (m)\n${rows((t, y) => `${t}\t${y}`)}`,
    'notes and a row of units': `Ball drop,\nMass,0.058\nHeight,2\n,\ntime,height\n[ms],[mm]\n${rows((t, y) => `${1000 * t},${1000 * y}`)}\n,\n`,
    'units after the names': `time_ms,y / cm\n${rows((t, y) => `${1000 * t},${100 * y}`)}`,
    'units in the cells': `t,y\n${rows((t, y) => `${t} s,${100 * y}cm`)}`,
    'spaces and decimal commas': `Zeit (s)  Höhe (m)\n${rows((t, y) => `  ${comma(t)}  ${comma(y)}`)}`,
    'quoted decimal commas': `t,y\n${rows((t, y) => `"${comma(t)}","${comma(y)}"`)}`,
    thousands: `t (ms),y (m)\n${rows((t, y) => `"${(1000 * t).toLocaleString('en')}",${y}`)}`,
    'stopwatch times': `Time,y\n${rows((t, y) => `1:0${t.toFixed(1)},${y}`)}`,
    'wide brackets': CLEAN.replace('(s)', '（s）'),
    'the last row first': [
      'y,t',
      ...rows((t, y) => `${y},${t}`)
        .split('\n')
        .reverse(),
    ].join('\r'),
    'empty cells': CLEAN.replace('\n1,', '\n0.7,\n0.8,NaN\n,3\n\n1,'),
    'UTF-16': Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
    'Windows ANSI': Buffer.from(`t (µs);Höhe (m)\n${rows((t, y) => `${1e6 * t};${comma(y)}`)}`, 'latin1'),
  }),
)('reads %s', (_, content) => {
  const data = opened(content)
  expectHeights(data)
  expect(data.warnings).toEqual([])
})

test('one run is taken at a time, whether they lie side by side or one below another', () => {
  const beside = `t,y,t,y\n${rows((t, y) => `${t},9,${t},${y}`)}`
  expect(timeColumns(opened(beside).columns)).toEqual([0, 2])
  expectHeights(opened(beside, 'a.csv', 2))
  expectHeights({ ...opened(`t,y\n${rows((t) => `${t},9`)}\n${CLEAN}`), run: 1 })
})

test('a column in pixels is not taken for metres, and a mistyped cell is named', () => {
  expect(opened(CLEAN.replace('(m)', '(px)')).roles.map(({ is }) => is)).toEqual(['time'])
  expect(opened(`${CLEAN}\n2,l.5`).warnings).toEqual([
    'On line 6, "l.5" is not a number, so it was left out.',
  ])
})

test.each([
  ['t,y\n0,0,2,0\n0,5,1,8\n1,0,1,2', /Line 2 has 4 cells under 2 headings/],
  ['t\ty\n1,000\t2\n1,500\t3\n2,000\t4', /line 2, the comma or point in "1,000"/],
  ['t x y\n0 1 2\n1 1 2\n2 3\n3 1 2', /Line 4 has 2 cells where 3/],
  ['t,y\n0,2 m\n1,90 cm\n2,1 m', /line 3, "90 cm" is not in the same unit/],
  [`${CLEAN}\n"2,3\n3,4`, /quotation mark on line 6/],
  ['t,0,1,2\ny,2,1,0', /at least 3 rows/],
  ['PK\x03\x04', /save the table as CSV/],
])('refuses %j with its cause', (text, cause) => expect(() => opened(text, 'a.csv')).toThrow(cause))

test('100,000 rows are read, and one more is refused', () => {
  const text = Array.from({ length: 100_000 }, (_, n) => `${n}\t1`).join('\n')
  expect(readTable(text).columns[0].values.at(-1)).toBe(99_999)
  expect(() => readTable(`${text}\n1\t1`)).toThrow('100,001 rows')
})

test('course files and lessons are not taken for tables, nor tables for them', () => {
  const planets = readFileSync('assets/sketches/6-nbody/planets.txt', 'utf8')
  const particles = '2\n.2 .5 .01 0 .05 1 200 0 0\n.8 .5 0 0 .05 1 0 0 200\n'
  const others = [
    planets,
    planets.replace(/\s+/, ' '),
    planets.replace('5', '7'),
    `Planets\n${planets}`,
    particles,
    particles.replace('\n', ' '),
    writeLesson(lessonWith()),
  ]
  for (const text of others) expect(tableInFile(Buffer.from(text), 'a.txt', true), text).toBeUndefined()
  for (const first of [0, 1, 2]) {
    const bare = Array.from({ length: 30 }, (_, n) => `${first + n}\t0.5\t0.25`).join('\n')
    expect(tableInFile(Buffer.from(bare), 'a.txt')).toBe(bare)
  }
})

test('any numbers come back exactly, and any text is read or refused in words', () => {
  const number = fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((value) => value + 0)
  const table = fc.array(fc.tuple(number, number), { minLength: 3, maxLength: 8 })
  const style = fc.constantFrom([',', '.'], [';', ','], ['\t', ','], ['\t', '.'], [' ', '.'])
  const exactly = fc.property(table, style, (pairs, [between, mark]) => {
    const lines = [['t', 'y'], ['0.5', '0.5'], ...pairs].map((pair) =>
      pair.map((cell) => String(cell).replace('.', mark)).join(between),
    )
    expect(readTable(lines.join('\n')).columns[1].values.slice(1)).toEqual(pairs.map(([, y]) => y))
  })
  fc.assert(exactly, { seed: 1 })
  const piece = fc.constantFrom(
    '1',
    '2.5',
    '1,2\n',
    '3;4\n',
    '5 6\n',
    ',',
    ';',
    '\t',
    '\n',
    '"',
    't',
    ' ',
    '-',
    'e',
    '(m)',
  )
  const somehow = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
    let columns
    try {
      ;({ columns } = readTable(pieces.join('')))
    } catch (error) {
      return error instanceof LessonError
    }
    return pointsOf(lessonWith({ columns, roles: guessRoles(columns, scene, 0) }).data!).times.every(
      Number.isFinite,
    )
  })
  fc.assert(somehow, { seed: 1, numRuns: 500 })
})

test('a table is saved with its lesson, and stays with its orb', () => {
  const { columns, roles } = opened(CLEAN.replace('1.25', ''))
  const lesson = lessonWith({ columns, roles, orb: 1 })
  expect(readLesson(writeLesson(lesson))).toEqual({ lesson, warnings: [] })
  expect(placesOf(lesson.data!, scene, 1, 9)).toEqual([5, 4.875, 2.5].map((y) => ({ x: 1, y })))
  expect([0, 1, 2].map((orb) => deleteOrbs(lesson, [orb]).data!.orb)).toEqual([0, undefined, 1])
  expect(() => lessonWith({ columns, roles: [{ column: 2, is: 'y', unit: 'm' }] })).toThrow('data.roles[0]')
  expect(() => lessonWith({ columns, roles: [{ column: 1, is: 'y', unit: 's' }] })).toThrow('"cm"')
})
