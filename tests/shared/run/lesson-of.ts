import { parseLesson } from '../../../src-shared/lesson/files/read.ts'

export const lessonOf = (scene: object, view: object = {}) =>
  parseLesson({ format: 'orblab', version: 1, scene, view }).lesson

/** They touch at 1.2 s, with the line of centres along (0.8, 0.6). */
export const GLANCING = {
  restitution: 0.8,
  orbs: [
    { x: 1, y: 0, vx: 2, radius: 0.72, mass: 4, name: 'Truck' },
    { x: 4.32, y: 0.69, radius: 0.43, mass: 1, name: 'Car' },
  ],
}

export const BOX = {
  restitution: 0.9,
  walls: { left: 0, right: 6, bottom: 0, top: 4 },
  orbs: [0, 1, 2, 3].map((i) => ({
    x: 1 + 1.3 * i,
    y: 1 + (i % 2),
    vx: 3 - 1.7 * i,
    vy: 0.9 * i - 1,
    radius: 0.4,
    mass: 1 + i,
  })),
}
