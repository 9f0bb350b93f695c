/** The programs that are compared with real Java: those in tests/fixtures/java, random expressions, and scenes. */

import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { sceneToJava } from '../../../src-shared/java/from-scene/scene-to-java.ts'
import { parseLesson } from '../../../src-shared/lesson/files/read.ts'
import { randomExpressions } from './random-expressions.ts'

export const FOLDER = join(import.meta.dirname, '../../fixtures/java')
export const SCENE_STEPS = 400

const orbs = [
  { x: 1, y: 1, vx: 3, vy: 1.1, radius: 0.5 },
  { x: 3, y: 1.5, vx: -2, radius: 0.7, mass: 3 },
  { x: 2, y: 3, radius: 0.4, pinned: true },
  { x: 3, y: 1.5, vy: 4, radius: 0.3 },
]
const walls = { left: 0, right: 4, bottom: 0, top: 4 }
const crowd = Array.from({ length: 310 }, (_, i) => ({ x: i % 20, y: i / 20, vx: (i % 7) - 3, radius: 0.1 }))

export const SCENES = Object.entries({
  SceneBounce: { orbs, walls, restitution: 0.9, field: { y: -9.8 } },
  SceneBySpeed: {
    orbs,
    walls,
    G: 0.5,
    softening: 0.1,
    classroom: { overlap: 'by-speed', checkApproach: true },
  },
  SceneSticky: {
    orbs,
    walls: { bottom: 0 },
    field: { x: 0.1, y: -2 },
    classroom: { overlap: 'ignore', order: 'position-first', dt: 0.01 },
  },
  SceneMerge: { orbs, walls, G: 1, contact: 'merge', massRule: { exponent: 2.5 } },
  ScenePass: { orbs, walls, G: 1, contact: 'pass', classroom: { clock: 'measured' } },
  SceneCrowd: { orbs: crowd },
}).map(([name, scene]) => ({
  name,
  lesson: parseLesson({
    format: 'orblab',
    version: 1,
    title: 'A "title" \\u0022 é',
    scene: { ...scene, method: 'classroom' },
  }).lesson,
}))

function written(entry) {
  const path = join(FOLDER, 'programs', entry)
  const paths = entry.endsWith('.java')
    ? [path]
    : readdirSync(path, { recursive: true })
        .filter((name) => name.endsWith('.java'))
        .map((name) => join(path, name))
  const name = basename(entry, '.java')
  const files = paths.map((each) => ({ name: basename(each), text: readFileSync(each, 'utf8') }))
  return { name, main: entry === name ? `app.${name}` : name, files, args: ['25000'] }
}

export const PROGRAMS = [
  ...readdirSync(join(FOLDER, 'programs')).map(written),
  ...[1, 2, 3].map((seed) => ({
    name: `Random${seed}`,
    main: 'Main',
    files: [{ name: 'Main.java', text: randomExpressions(seed, 500) }],
    args: [],
  })),
  ...SCENES.map(({ name, lesson }) => ({
    name,
    main: 'Main',
    files: sceneToJava(lesson),
    args: [String(SCENE_STEPS)],
  })),
]
