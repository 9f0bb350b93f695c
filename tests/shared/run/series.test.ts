import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tableToCsv, tableToPaste } from '../../../src-shared/export/table.ts'
import { lawsOf } from '../../../src-shared/physics/scene.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { Series } from '../../../src-shared/run/series.ts'
import { BOX, GLANCING, lessonOf } from './lesson-of.ts'

const NO_CHANGES = { changes: [], measuredSteps: [] }
const seriesOf = (scene: object, measures: ConstructorParameters<typeof Series>[1], step: number) =>
  new Series({ scene: lessonOf(scene).scene, history: NO_CHANGES }, measures, step)
const rowsOf = (series: Series) => {
  const { times, columns } = series.data()
  return Array.from(times, (time, row) =>
    [time, ...columns.map((column) => column[row])].map((value) => +value.toFixed(9)),
  )
}

test('an impact is two rows at one time, whether or not it falls on a tick', () => {
  const between = seriesOf(GLANCING, [{ quantity: 'momentum-x', orb: 1 }], 1)
  between.extend(2)
  expect(rowsOf(between)).toEqual([
    [0, 0],
    [1, 0],
    [1.2, 0],
    [1.2, 1.8432],
    [2, 1.8432],
  ])
  const orbs = [
    { x: 0, y: 0, vx: 1, radius: 0.5 },
    { x: 2, y: 0, radius: 0.5 },
  ]
  const onTick = seriesOf({ orbs }, [{ quantity: 'vx', orb: 0 }], 1)
  onTick.extend(2)
  expect(rowsOf(onTick)).toEqual([
    [0, 1],
    [1, 1],
    [1, 0],
    [2, 0],
  ])
})

test('a change of the laws replaces the future, with a jump of its own', () => {
  const scene = { orbs: [{ x: 0, y: 0, vx: 1, radius: 2 }] }
  const series = seriesOf(scene, [{ quantity: 'kinetic' }], 1)
  series.extend(3)
  const laws = lawsOf(lessonOf({ ...scene, massRule: { exponent: 3 } }).scene)
  series.adopt({ changes: [{ time: 1.5, laws }], measuredSteps: [] }, 1.5)
  series.extend(2)
  expect(rowsOf(series)).toEqual([
    [0, 1],
    [1, 1],
    [1.5, 1],
    [1.5, 4],
    [2, 4],
  ])
})

test('a series is the same however it was interrupted', () => {
  const measures = [{ quantity: 'vx', orb: 0 }, { quantity: 'thermal' }] as const
  const whole = seriesOf(BOX, measures, 0.1)
  whole.extend(8)
  const stops = fc.array(fc.double({ min: 0, max: 8, noNaN: true }), { maxLength: 8 })
  const property = fc.property(stops, (times) => {
    const sliced = seriesOf(BOX, measures, 0.1)
    for (const time of [...times.sort((a, b) => a - b), 8]) while (!sliced.extend(time, () => false));
    expect(sliced.data()).toEqual(whole.data())
  })
  fc.assert(property, { seed: 5, numRuns: 20 })
})

test('a long run keeps a bounded number of rows, each still the run’s own value', () => {
  const scene = { ...BOX, restitution: 1 }
  const series = seriesOf(scene, [{ quantity: 'x', orb: 0 }], 0.02)
  series.extend(400)
  const { times, columns } = series.data()
  expect(times.length).toBeLessThan(12_000)
  const run = new Run(lessonOf(scene).scene)
  run.seek(times.at(-1)!)
  expect([times.at(-1), columns[0].at(-1)]).toEqual([400, run.frame().x[0]])
})

test('a table keeps every digit, and no name in it can run as a formula', () => {
  const table = {
    headings: ['Time (s)', '=SUM(A1), "x"'],
    rows: [
      [0.1 + 0.2, '@cmd\t+1'],
      [-1.5e-7, NaN],
    ],
  }
  expect(tableToCsv(table, false)).toBe(
    `\uFEFFTime (s),"'=SUM(A1), ""x"""\n0.30000000000000004,'@cmd +1\n-1.5e-7,\n`,
  )
  expect(tableToCsv(table, true)).toBe(
    `\uFEFFTime (s);"'=SUM(A1), ""x"""\n0,30000000000000004;'@cmd +1\n-1,5e-7;\n`,
  )
  expect(tableToPaste(table, false).split('\n')[1]).toBe("0.30000000000000004\t'@cmd +1")
})
