import { expect, test } from 'vitest'
import { clearestCorner } from '../../src-renderer/stage/cards/corners.ts'

/** A card of 300 by 200 on a stage of 1000 by 600. */
const boxAt = (corner) => {
  const [left, top] = [corner.endsWith('left') ? 0 : 700, corner.startsWith('high') ? 0 : 400]
  return { left, top, right: left + 300, bottom: top + 200 }
}
const orb = (x, y, weight = 1) => ({ x, y, radius: 20, weight })

test('a card goes low on the right, unless an orb is there', () => {
  expect(clearestCorner(boxAt, [orb(500, 300)])).toBe('low-right')
  expect(clearestCorner(boxAt, [orb(850, 500)])).toBe('high-right')
})

test('two orbs in opposite corners are both left in sight', () => {
  expect(clearestCorner(boxAt, [orb(850, 500), orb(150, 100)])).toBe('high-right')
})

test('with an orb in every corner, it hides the one that matters least', () => {
  const orbs = [orb(850, 500, 4), orb(850, 100, 4), orb(150, 500), orb(150, 100, 4)]
  expect(clearestCorner(boxAt, orbs)).toBe('low-left')
})

test('it stays where it is until it touches an orb', () => {
  expect(clearestCorner(boxAt, [orb(321, 100)], 'high-left')).toBe('high-left')
  expect(clearestCorner(boxAt, [orb(319, 100)], 'high-left')).toBe('low-right')
})
