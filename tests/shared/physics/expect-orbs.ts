import { expect } from 'vitest'

/** Each expected orb names only the values that matter. */
export function expectOrbs(orbs, expected, within = 1e-9, speedWithin = within) {
  expect(orbs).toHaveLength(expected.length)
  const misses = expected.flatMap((values, i) =>
    Object.entries<number>(values)
      .filter(([key, value]) => !(Math.abs(orbs[i][key] - value) <= (key[0] === 'v' ? speedWithin : within)))
      .map(([key, value]) => `orbs[${i}].${key} is ${orbs[i][key]} and not ${value}`),
  )
  expect(misses).toEqual([])
}
