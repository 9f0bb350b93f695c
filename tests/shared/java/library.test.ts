import { expect, test } from 'vitest'
import { Bodies } from '../../../src-shared/java/check/bodies.ts'
import { libraryClasses } from '../../../src-shared/java/library/catalogue.ts'
import { loadParser } from '../../../src-shared/java/parse/parser.ts'
import { ClassTable } from '../../../src-shared/java/resolve/class-table.ts'
import { completerFor } from '../../../src-shared/java/resolve/declarations.ts'
import { Machine } from '../../../src-shared/java/runtime/machine.ts'
import { startProgram } from '../../../src-shared/java/runtime/runtime.ts'
import { inEnglish } from '../../../src-shared/words/say.ts'

test('the whole library parses and checks, and every native method has its JavaScript', async () => {
  const parse = await loadParser()
  const bodies = new Bodies(new ClassTable(parse, completerFor))
  const errors = [...libraryClasses()].flatMap(([name, { text }]) => {
    const symbol = bodies.table.library(name)
    return [parse({ name, text }).error ?? [], bodies.checkClass(symbol), symbol.scope.unit.errors].flat()
  })
  const errorsIn = (routine) => [...routine.errors, ...routine.lambdas.flatMap(errorsIn)]
  errors.push(...[...bodies.routines.values()].flatMap(errorsIn))
  expect(
    errors.map(
      ({ wording, place }) =>
        `${inEnglish(wording)} ${place.source?.text.split('\n')[place.line - 1] ?? place.file}`,
    ),
  ).toEqual([])

  let natives = {}
  startProgram((runtime) => ((natives = runtime.natives), {}), new Machine(), {})
  const declared = [...bodies.routines.keys()]
    .filter(({ isNative }) => isNative)
    .map(({ owner, name }) => `${owner.name}.${name}`)
  expect(new Set(declared)).toEqual(new Set([...Object.keys(natives), 'Machine.breathe']))
})
