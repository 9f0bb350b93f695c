/** The text formats of the NBody, Barnes-Hut and colliding-particles assignments. */

export type CourseColumn = 'x' | 'y' | 'vx' | 'vy' | 'radius' | 'mass' | 'image' | 'red' | 'green' | 'blue'

export interface CourseFormat {
  readonly label: string
  /** What each record holds, in order. */
  readonly columns: readonly CourseColumn[]
  /** The assignment's time step, in a format for gravity. Such a file has the universe's radius after its count. */
  readonly dt?: number
}

export const COURSE_FORMATS = {
  nbody: { label: 'NBody', columns: ['x', 'y', 'vx', 'vy', 'mass', 'image'], dt: 25_000 },
  'barnes-hut': {
    label: 'Barnes-Hut',
    columns: ['x', 'y', 'vx', 'vy', 'mass', 'red', 'green', 'blue'],
    dt: 0.1,
  },
  particles: {
    // oxlint-disable-next-line orblab/no-inline-words -- The assignment's own name, as the other two are.
    label: 'Particles',
    columns: ['x', 'y', 'vx', 'vy', 'radius', 'mass', 'red', 'green', 'blue'],
  },
} as const satisfies Record<string, CourseFormat>

export type CourseFormatId = keyof typeof COURSE_FORMATS

/** The assignments' value, which their published results depend on. */
export const COURSE_G = 6.67e-11

export const CHANNELS = ['red', 'green', 'blue'] as const
