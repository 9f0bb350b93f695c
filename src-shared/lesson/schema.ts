import { z } from 'zod'
import type { Lesson } from './lesson.ts'
import { LIMITS } from './limits.ts'

// The page's content security policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true })

const positive = z.number().positive()

const orb = z.object({
  x: z.number(),
  y: z.number(),
  vx: z.number().default(0),
  vy: z.number().default(0),
  radius: positive,
  mass: z.number().optional(),
  pinned: z.boolean().default(false),
  name: z.string().optional(),
  color: z.string().optional(),
})

const wall = z.number().optional()

const scene = z.object({
  fps: z.number().min(1).max(120).default(60),
  restitution: z.number().min(0).max(1).default(1),
  massRule: z
    .object({
      exponent: z.number().min(0).max(3).default(1),
      mass: positive.default(1),
      radius: positive.default(1),
    })
    .prefault({}),
  G: z.number().min(0).default(0),
  softening: z.number().min(0).default(0),
  field: z.object({ x: z.number().default(0), y: z.number().default(0) }).prefault({}),
  walls: z.object({ left: wall, right: wall, bottom: wall, top: wall }).prefault({}),
  contact: z.enum(['bounce', 'merge', 'pass']).default('bounce'),
  method: z.enum(['exact', 'classroom']).default('exact'),
  classroom: z
    .object({
      dt: positive.optional(),
      clock: z.enum(['fixed', 'measured']).default('fixed'),
      order: z.enum(['velocity-first', 'position-first']).default('velocity-first'),
      overlap: z.enum(['by-mass', 'by-speed', 'ignore']).default('by-mass'),
      checkApproach: z.boolean().default(false),
    })
    .prefault({}),
  orbs: z.array(orb).max(LIMITS.orbs),
})

const view = z.object({
  area: z.object({ x: z.number(), y: z.number(), width: positive, height: positive }).optional(),
  pace: positive.default(1),
  grid: z.boolean().default(true),
})

export const lessonSchema: z.ZodType<Lesson> = z.object({
  format: z.literal('orblab'),
  version: z.literal(1),
  title: z.string().default('Untitled'),
  description: z.string().optional(),
  scene,
  view: view.prefault({}),
  steps: z.array(z.unknown()).optional(),
})
