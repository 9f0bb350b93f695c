import { expect, test } from 'vitest'
import { parseQuantity } from '../../src-renderer/ui/quantities.ts'

test.each([
  ['1/2', 'km', 500],
  ['2e30', 'kg', 2e30],
  ['2e30 kg', 'Suns', 2e30],
  ['1 sun', 'kg', 1.98841e30],
  ['1,5au', 'm', 224_396_806_050],
  ['36 km/h', 'm/s', 10],
  ['3 um', 'm', 3e-6],
  ['1 day', 's', 86_400],
] as const)('reads %s in a box of %s', (text, unit, value) => {
  expect(parseQuantity(text, unit)).toEqual({ value })
})

test('names the units that a box takes', () => {
  expect(parseQuantity('3 kg', 'm')).toEqual({
    refused: expect.stringMatching(/“kg” is not a unit for this.*km, AU/),
  })
})
