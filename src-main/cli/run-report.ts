import { orbLetter } from '../../src-shared/draw/scene/orb-look.ts'
import type { Ledger } from '../../src-shared/physics/ledger.ts'
import type { Scene } from '../../src-shared/physics/scene.ts'
import type { Frame } from '../../src-shared/run/frame.ts'
import { printable } from './terminal.ts'

const QUANTITIES = ['x', 'y', 'vx', 'vy', 'radius', 'mass'] as const
const HEADINGS = ['Orb', 'x (m)', 'y (m)', 'vx (m/s)', 'vy (m/s)', 'radius (m)', 'mass (kg)']
const MOST_NAME_LETTERS = 32

/** Outside programs rely on these keys, so each is named here and none is copied in by the way. */
export function jsonReport(frame: Frame, ledger: Ledger, wholeLedger: boolean): string {
  const { kinetic, potential, thermal, added, error } = ledger.energy
  const { momentum, angularMomentum, impulse } = ledger
  const report = {
    time: frame.time,
    impacts: frame.impacts,
    orbs: Array.from({ length: frame.count }, (_, i) =>
      Object.fromEntries(QUANTITIES.map((quantity) => [quantity, frame[quantity][i]])),
    ),
    energy: { kinetic, potential, thermal, ...(wholeLedger && { added, error }) },
    momentum: { x: momentum.x, y: momentum.y },
    ...(wholeLedger && { angularMomentum, impulse }),
  }
  return `${JSON.stringify(report)}\n`
}

/** For people: six significant digits, in columns. */
export function tableReport(frame: Frame, scene: Scene, ledger: Ledger, wholeLedger: boolean): string {
  const rows = Array.from({ length: frame.count }, (_, i) => {
    const name = printable(scene.orbs[frame.id[i]].name ?? '').slice(0, MOST_NAME_LETTERS)
    return [
      `${orbLetter(frame.id[i])} ${name}`.trim(),
      ...QUANTITIES.map((quantity) => rounded(frame[quantity][i])),
    ]
  })
  const { energy, momentum, angularMomentum, impulse } = ledger
  const pair = ({ x, y }: Ledger['momentum']): string => `(${rounded(x)}, ${rounded(y)})`
  const totals = [
    ['Time', `${rounded(frame.time)} s`],
    ['Impacts', String(frame.impacts)],
    ['Kinetic energy', `${rounded(energy.kinetic)} J`],
    ['Potential energy', `${rounded(energy.potential)} J`],
    ['Thermal energy', `${rounded(energy.thermal)} J`],
    ['Momentum', `${pair(momentum)} kg·m/s`],
  ]
  if (wholeLedger) {
    totals.push(
      ['Energy error', `${rounded(energy.error)} J`],
      ['Angular momentum', `${rounded(angularMomentum)} kg·m²/s`],
      ['Walls’ impulse', `${pair(impulse.walls)} N·s`],
      ['Pins’ impulse', `${pair(impulse.pins)} N·s`],
      ['Field’s impulse', `${pair(impulse.field)} N·s`],
    )
  }
  const lines = [
    ...columns([HEADINGS, ...rows]),
    '',
    ...totals.map(([label, value]) => label.padEnd(18) + value),
  ]
  return `${lines.join('\n')}\n`
}

function columns(rows: readonly string[][]): string[] {
  const widths = HEADINGS.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  )
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column])))
      .join('  '),
  )
}

function rounded(value: number): string {
  const short = Number(value.toPrecision(6))
  const size = Math.abs(short)
  return size !== 0 && (size >= 1e7 || size < 1e-4) ? short.toExponential().replace('e+', 'e') : String(short)
}
