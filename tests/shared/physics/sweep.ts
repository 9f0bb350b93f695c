/** Seeded scenes that a class can reach with the fill tools and the four sliders, and the laws that every run must keep. */
import { G_POSITIONS, gAt, gravityScale } from '../../../src-renderer/panels/gravity-scale.ts'
import { REAL_G } from '../../../src-shared/physics/constants.ts'
import { fill } from '../../../src-shared/lesson/editing/fill.ts'
import { setFps, setLaws, setMassExponent } from '../../../src-shared/lesson/editing/edits.ts'
import { lawsOf } from '../../../src-shared/physics/scene.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { BOX, lessonOf } from '../lesson/editing/lesson-of.ts'
import { deepestOverlap, energyOf, speedOf, sum } from './measures.ts'
import { EARTH, orbsIn, seeded, times } from './scenes.ts'

const { top: _, ...CUP } = BOX
const WALLS = { box: BOX, cup: CUP, open: {} }

/** Each slider's marks and ends, and some places between. */
const SLIDERS = {
  restitution: [
    [0, 0, 0.01, 0.3, 0.5, 0.9, 0.99, 1, 1],
    (lesson, restitution) => setLaws(lesson, { restitution }),
  ],
  mass: [[0, 1, 2, 3], setMassExponent],
  G: [
    [0, 0, 0, 1, 'real', 'real', 50, 80, G_POSITIONS],
    (lesson, place) => setLaws(lesson, { G: place === 'real' ? REAL_G : gAt(gravityScale(lesson), place) }),
  ],
  fps: [[1, 30, 60, 120], setFps],
}

function filled(kind, count, around, random) {
  const seed = Math.floor(1e6 * random())
  const add = (lesson, request) => fill(lesson, { kind, count, seed, radius: 0.2, ...request })
  const thrown = { x: 0.5, y: 3 + 0.02 * random(), vx: 6, radius: 0.1 + 0.3 * random() }
  const star = { x: 5, y: 3, radius: 0.5, mass: 20, pinned: random() < 0.3 }
  if (kind === 'gas') {
    const coarse = add(lessonOf(around), {
      count: Math.ceil(count / 8),
      from: { x: 0, y: 4 },
      to: { x: 10, y: 6 },
    })
    return add(coarse, { from: { x: 0, y: 0 }, to: { x: 10, y: 4 }, radius: random() < 0.5 ? 0.2 : 0.06 })
  }
  if (kind === 'rack')
    return add(lessonOf({ ...around, orbs: [thrown] }), {
      from: { x: 2, y: 3 },
      to: { x: 2 + Math.min(3, count / 10), y: 3 },
    })
  if (kind === 'row')
    return add(lessonOf({ ...around, orbs: [{ ...thrown, y: 3 }] }), {
      from: { x: 2, y: 3 },
      to: { x: 8, y: 3 },
    })
  return add(lessonOf({ ...around, G: 1, orbs: [star] }), { from: { x: 6.2, y: 3 }, to: { x: 7.6, y: 3 } })
}

/** A scene, then the lessons that it becomes as one slider after another is moved while it plays. */
export function sweepCase(seed, counts) {
  const random = seeded(seed)
  const pick = (list) => list[Math.floor(random() * list.length)]
  const [kind, count] = [pick(['gas', 'gas', 'gas', 'rack', 'rack', 'row', 'ring', 'disc']), pick(counts)]
  const [walls, field] = [pick(['box', 'box', 'box', 'cup', 'open']), pick([{}, EARTH])]
  const said = [`seed ${seed}: ${kind} of ${count}, ${walls}${field.y ? ', on Earth' : ''}`]
  const move = (lesson, slider) => {
    const [places, set] = SLIDERS[slider]
    const place = pick(places)
    said.push(`${slider} ${place}`)
    return set(lesson, place)
  }
  const lessons = [
    Object.keys(SLIDERS).reduce(move, filled(kind, count, { walls: WALLS[walls], field }, random)),
  ]
  times(pick([0, 1, 2, 3]), () => {
    said.push('then')
    lessons.push(move(lessons.at(-1), pick(['restitution', 'restitution', 'G', 'G', 'mass', 'fps'])))
  })
  return { name: said.join(', ').replaceAll('then,', 'then'), scenes: lessons.map((lesson) => lesson.scene) }
}

/** Plays each of a case's scenes for an equal share of the time, and lists the laws that were broken. */
export function faultsIn({ scenes }, seconds) {
  const run = new Run(scenes[0])
  const stretch = seconds / scenes.length
  return scenes.flatMap((scene, k) => {
    if (k > 0) run.changeLaws(lawsOf(scene))
    const [start, heatBefore] = [orbsIn(run.frame()), run.ledger().energy.thermal]
    return [0.37, 1].flatMap((share) => {
      run.seek((k + share) * stretch)
      const seen = { scene, start, orbs: orbsIn(run.frame()), elapsed: share * stretch }
      const faults = run.halted ? [run.halted] : brokenLaws(seen, run.ledger().energy.thermal - heatBefore)
      return faults.map((fault) => `at ${run.time} s: ${fault}`)
    })
  })
}

function brokenLaws({ scene, start, orbs, elapsed }, heat) {
  const [before, after] = [energyOf(scene, start), energyOf(scene, orbs)]
  // Orbs that a slider has all but stopped still have the energy of their own height.
  const lifting = sum(orbs, (orb) => orb.mass * orb.radius * Math.abs(scene.field.y))
  const scale = Math.max(before.size, after.size, lifting, heat)
  const centre = (list, key) => sum(list, (orb) => orb.mass * orb[key]) / sum(list, (orb) => orb.mass)
  const fallen = centre(start, 'y') + centre(start, 'vy') * elapsed + (scene.field.y * elapsed ** 2) / 2
  const isFree = Object.keys(scene.walls).length === 0 && !scene.orbs.some((orb) => orb.pinned)
  const measures = {
    'a value that is not finite': [
      Number(!orbs.every((orb) => Number.isFinite(orb.x + orb.y + speedOf(orb)))),
      0,
    ],
    'overlap with an orb or a wall': [deepestOverlap({ scene, orbs }), 0.04],
    'energy unaccounted for': [Math.abs(after.total + heat - before.total) / scale, 5e-3],
    'energy gained': [(after.total - before.total) / scale, 5e-3],
    'heat at restitution 1': [scene.restitution === 1 ? Math.abs(heat) / scale : 0, 1e-3],
    'the centre of mass off its parabola': [isFree ? Math.abs(centre(orbs, 'y') - fallen) : 0, 1e-3],
  }
  return Object.entries(measures)
    .filter(([, [size, most]]) => size > most)
    .map(([law, [size]]) => `${law} (${size.toExponential(1)})`)
}
