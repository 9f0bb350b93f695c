/** Each expected file is what JDK 17 printed, with a line for each call to StdDraw. scripts/record-java.ts makes them. */

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Font } from '../../../src-shared/draw/std-draw/font.ts'
import { Sketchpad } from '../../../src-shared/draw/std-draw/sketchpad.ts'
import { Sketch } from '../../../src-shared/java/run/sketch.ts'
import { Machine } from '../../../src-shared/java/runtime/machine.ts'
import { doubleText } from '../../../src-shared/java/runtime/number-text.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { FOLDER, PROGRAMS, SCENE_STEPS, SCENES } from './corpus.ts'
import { FILM, load } from './run-java.ts'

const INPUT = readFileSync(join(FOLDER, 'input.txt'), 'utf8')
const expected = (name) => readFileSync(join(FOLDER, 'expected', `${name}.txt`), 'utf8')

function shown(value) {
  if (value instanceof Font) return [value.getName(), value.getStyle(), value.getSize()].map(shown).join(' ')
  if (value instanceof Float64Array) return `[${Array.from(value, shown).join(', ')}]`
  return typeof value === 'number' ? doubleText(value) : String(value)
}

function transcript({ files, args }) {
  let [printed, frames] = ['', 0]
  const machine = new Machine()
  const real = new Sketchpad(() => ({ ...FILM, pause: () => {} }))
  const note =
    (name) =>
    (...given) => {
      if (name === 'show' && given[0] !== undefined)
        return [pad.show(), pad.pause(given[0]), pad.enableDoubleBuffering()]
      const isQuestion = /^(is|has|mouse)/.test(name) || (name === 'pause' && given[0] === 0)
      if (!isQuestion)
        printed += `> ${[name, ...given.filter((each) => each !== undefined).map(shown)].join(' ')}\n`
      if (name === 'show' && ++frames === 12) machine.halt(0)
      return real[name](...given)
    }
  const pad = new Proxy({}, { get: (_, name) => note(name) })
  const unread = [INPUT]
  const readFile = (name) => (name === 'input.txt' ? INPUT : files.find((file) => file.name === name)?.text)
  const surroundings = {
    pad,
    write: (text) => (printed += text),
    readInput: () => unread.pop() ?? null,
    readFile,
    now: () => 0,
    epoch: 0,
  }
  const sketch = new Sketch(load(files), surroundings, args, machine)
  let ending
  while (!ending) ending = sketch.resume()
  const { message, trace: [at] = [] } = ending.failure ?? {}
  return `${printed}[status ${ending.status}]${message ? ` ${message} at ${at?.file}:${at?.line}` : ''}\n`
}

test.each(PROGRAMS)('$name prints and draws as on real Java', (program) => {
  expect(transcript(program)).toBe(expected(program.name))
})

test.each(SCENES)(
  '$name, compiled by javac, gave the very numbers that the engine gives',
  ({ name, lesson: { scene } }) => {
    const run = new Run({ ...scene, classroom: { ...scene.classroom, clock: 'fixed' } })
    run.seek(SCENE_STEPS * (scene.classroom.dt ?? 1 / scene.fps))
    const { x, y, vx, vy } = run.frame()
    const rows = expected(name).trim().split('\n').slice(0, -1)
    // Adding zero makes -0 and 0 alike.
    expect(rows.map((row) => row.split(' ').map((word) => Number(word) + 0))).toEqual(
      Array.from(x, (_, i) => [x[i] + 0, y[i] + 0, vx[i] + 0, vy[i] + 0]),
    )
  },
)
