import { expect, it } from 'vitest'
import { times } from './scenes.ts'
import { faultsIn, sweepCase } from './sweep.ts'

it.each(times(40, (seed) => sweepCase(1000 + seed, [6, 15, 25, 40, 66, 100])))('$name', (tried) => {
  expect(faultsIn(tried, 1.5)).toEqual([])
})
