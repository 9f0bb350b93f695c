import { expect, test } from 'vitest'
import { drawEdgeMarkers } from '../../src-renderer/stage/edge-markers.ts'
import { viewportOf } from '../../src-shared/draw/scene/viewport.ts'
import { Run } from '../../src-shared/run/run.ts'
import { lessonOf } from '../shared/run/lesson-of.ts'

/** The names written at the edge of a stage of 1,000 by 300 pixels, with 100 to a metre and 8 to a letter. */
function namesFor(orbs) {
  const { scene } = lessonOf({ orbs: orbs.map((orb) => ({ radius: 0.1, ...orb })) }, {})
  const written = []
  const ignore = () => {}
  const context = {
    ...Object.fromEntries(
      ['beginPath', 'lineTo', 'closePath', 'fill', 'stroke'].map((name) => [name, ignore]),
    ),
    measureText: (text) => ({ width: 8 * text.length }),
    fillText: (text, x, y) => written.push({ text, x, y }),
  }
  const view = viewportOf({ x: 0, y: 0, width: 10, height: 3 }, 1000, 300)
  drawEdgeMarkers(context, view, new Run(scene).frame(), scene, 'light')
  return written
}

test('the names of two orbs out of view are written a line apart', () => {
  const [first, second] = namesFor([
    { x: 0, y: -20, name: 'Neptune' },
    { x: 5, y: -20, name: 'Uranus' },
  ])
  expect(Math.abs(first.y - second.y)).toBeGreaterThanOrEqual(12)
})

test('such a name gives way to an orb in view', () => {
  const far = { x: 0, y: -20, name: 'Neptune' }
  expect(namesFor([far, { x: 3, y: -0.8 }])).toHaveLength(1)
  expect(namesFor([far, { x: 0, y: -0.8 }])).toEqual([])
})
