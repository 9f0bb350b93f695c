import fc from 'fast-check'

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true })
const some = <T extends Record<string, fc.Arbitrary<unknown>>>(model: T, requiredKeys: (keyof T)[] = []) =>
  fc.record(model, { requiredKeys })

const place = between(-1e50, 1e50)
const size = between(1e-6, 1e3)
const text = fc.string({ unit: 'binary', maxLength: 12 })

const orb = some(
  {
    x: place,
    y: place,
    vx: place,
    vy: place,
    radius: size,
    mass: size,
    pinned: fc.boolean(),
    name: text,
    color: fc.constantFrom('#d55e00', '#ABC', 'teal'),
  },
  ['x', 'y', 'radius'],
)

const scene = some(
  {
    fps: between(1, 120),
    restitution: between(0, 1),
    massRule: some({ exponent: between(0, 3), mass: size, radius: size }),
    G: between(0, 1e3),
    softening: between(0, 1),
    field: some({ x: place, y: place }),
    walls: some({ left: between(-1e6, -1e5), right: between(1e5, 1e6), bottom: fc.constant(0) }),
    contact: fc.constantFrom('bounce', 'merge', 'pass'),
    method: fc.constantFrom('exact', 'classroom'),
    classroom: some({
      dt: size,
      clock: fc.constantFrom('fixed', 'measured'),
      order: fc.constantFrom('velocity-first', 'position-first'),
      overlap: fc.constantFrom('by-mass', 'by-speed', 'ignore'),
      checkApproach: fc.boolean(),
    }),
    orbs: fc.array(orb, { maxLength: 6 }),
  },
  ['orbs'],
)

const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 })
const stop = fc.oneof(size, fc.constant('impact'))
const measure = some({ quantity: fc.constantFrom('mass', 'vx'), orb: fc.nat(3) }, ['quantity'])

const step = some({
  phase: fc.constantFrom('predict', 'watch', 'measure', 'explain'),
  title: text,
  text,
  scene,
  view: some({ pace: size }),
  at: stop,
  play: stop,
  locked: fc.subarray(['clock', 'orbs', 'G']),
  hidden: few(measure),
  question: some(
    {
      kind: fc.constantFrom('choice', 'number', 'text'),
      choices: few(some({ text, correct: fc.boolean(), feedback: text }, ['text'])),
      answer: place,
      measure,
      at: stop,
    },
    ['kind'],
  ),
})

/** The plain data of any valid file. */
export const anyLessonData = some(
  {
    format: fc.constant('orblab'),
    version: fc.constant(1),
    title: text,
    description: text,
    view: some({
      area: fc.record({ x: place, y: place, width: size, height: size }),
      pace: size,
      grid: fc.boolean(),
    }),
    scene,
    topic: text,
    notes: some({ aim: text, minutes: size, standard: text, misconception: text, tips: text }),
    steps: few(step),
    trials: few(some({ label: text, quantity: fc.constant('vx'), atStart: fc.boolean() }, ['quantity'])),
    work: some({
      names: text,
      answers: few(some({ step: fc.nat(3), given: fc.oneof(place, text), first: text }, ['step', 'given'])),
      trials: few(some({ name: text, values: some({ 'vx 0': place }) }, ['values'])),
    }),
  },
  ['format', 'version', 'scene'],
)
