/** The scene, view and look that a course file's records open as. */

import { CHANNELS, COURSE_G, type CourseColumn, type CourseFormat } from './formats.ts'
import { say } from '../../words/say.ts'

export type CourseRecord = Readonly<Record<Exclude<CourseColumn, 'image'>, number> & { image?: string }>

/** The bodies that the assignment's pictures show. */
const COLOURS = new Map([
  ['sun', '#f5bf4f'],
  ['mercury', '#a5aebd'],
  ['venus', '#e8c9a0'],
  ['earth', '#5fade0'],
  ['moon', '#d5d9e0'],
  ['mars', '#e8834a'],
  ['jupiter', '#d9a066'],
  ['saturn', '#e6d28a'],
  ['uranus', '#8fdbd9'],
  ['neptune', '#5f7fe0'],
  ['pluto', '#c4ab99'],
  ['blackhole', '#1b2333'],
])

/** The assignments draw one step in each frame. */
const STEPS_A_SECOND = 60
const PARTICLE_PACE = 100
/** Room for a body on the rim of the universe, and for its name. */
const MARGIN = 0.1

export function courseLessonData(
  format: CourseFormat,
  universeRadius: number,
  dt: number | undefined,
  records: readonly CourseRecord[],
  title = say('courseText.title', { format: format.label }),
): object {
  const parts = dt === undefined ? box(records) : universe(records, universeRadius, dt)
  return { format: 'orblab', version: 1, title, ...parts }
}

function box(records: readonly CourseRecord[]): object {
  const orbs = records.map((record) => ({
    ...motionOf(record),
    radius: record.radius,
    color: colourOf(record),
  }))
  return { view: { pace: PARTICLE_PACE }, scene: { walls: { left: 0, right: 1, bottom: 0, top: 1 }, orbs } }
}

function universe(records: readonly CourseRecord[], radius: number, dt: number): object {
  const heaviest = records.reduce((most, { mass }) => Math.max(most, Math.abs(mass)), 0) || 1
  // The bodies are points that pass through one another, so a size changes only the picture.
  const least = radius * Math.min(0.018, 0.1 / Math.sqrt(records.length))
  const orbs = records.map((record) => ({
    ...motionOf(record),
    radius: Number((least * (1 + 2 * Math.cbrt(Math.abs(record.mass) / heaviest))).toPrecision(2)),
    ...(record.image === undefined ? { color: colourOf(record) } : lookOf(record.image)),
  }))
  return {
    view: {
      area: { x: 0, y: 0, width: 2 * radius, height: 2 * radius },
      margin: MARGIN,
      backdrop: 'night-sky',
      grid: false,
      pace: dt * STEPS_A_SECOND,
    },
    scene: { G: COURSE_G, contact: 'pass', method: 'classroom', classroom: { dt }, orbs },
  }
}

function motionOf({ x, y, vx, vy, mass }: CourseRecord): object {
  return { x, y, vx, vy, mass }
}

function colourOf(record: CourseRecord): string {
  return `#${CHANNELS.map((channel) => record[channel].toString(16).padStart(2, '0')).join('')}`
}

/** `images/earth.gif` is a blue orb named Earth. */
function lookOf(image: string): object {
  const stem = image
    .slice(Math.max(image.lastIndexOf('/'), image.lastIndexOf('\\')) + 1)
    .replace(/\.\w{1,5}$/, '')
  const name = stem.charAt(0).toUpperCase() + stem.slice(1).replaceAll('_', ' ')
  const color = COLOURS.get(stem.toLowerCase())
  return { ...(name !== '' && { name }), ...(color && { color }) }
}
