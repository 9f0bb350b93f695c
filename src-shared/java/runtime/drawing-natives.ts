/** The `native` methods of the library's StdDraw and PennDraw. Each passes its arguments to the shared sketchpad. */

import { Color } from '../../draw/std-draw/color.ts'
import { Font } from '../../draw/std-draw/font.ts'
import { TODAY, type Dialect } from '../dialect.ts'
import type { Machine, Surroundings } from './machine.ts'
import type { Natives } from './math-natives.ts'

type Scale = 'setXscale' | 'setYscale' | 'setScale'

const PASSED_ON = [
  'setTitle',
  'setVisible',
  'close',
  'point',
  'line',
  'circle',
  'filledCircle',
  'ellipse',
  'filledEllipse',
  'arc',
  'square',
  'filledSquare',
  'rectangle',
  'filledRectangle',
  'polygon',
  'filledPolygon',
  'picture',
  'text',
  'textLeft',
  'textRight',
  'enableDoubleBuffering',
  'disableDoubleBuffering',
  'save',
] as const
const MARKS = new Set<string>([
  ...PASSED_ON.slice(PASSED_ON.indexOf('point'), PASSED_ON.indexOf('textRight') + 1),
  'pictureInPixels',
])
const FIRST_PEN_RADIUS = 0.002
const FUEL_FOR_DRAWING = 50
const FUEL_FOR_POLLING = 100

function isSpoilt(value: unknown): boolean {
  return value instanceof Float64Array
    ? value.some(isSpoilt)
    : typeof value === 'number' && !Number.isFinite(value)
}

function colorOf(argb: number): Color {
  return new Color((argb >> 16) & 255, (argb >> 8) & 255, argb & 255, argb >>> 24)
}

export function drawingNatives(
  machine: Machine,
  surroundings: Surroundings,
): { natives: Natives; follow(dialect: Dialect): void } {
  const { pad } = surroundings
  const passOn =
    (name: (typeof PASSED_ON)[number] | 'pictureInPixels' | 'setCanvasSize' | 'setPenRadius' | Scale) =>
    (...args: unknown[]): unknown => {
      machine.fuel -= FUEL_FOR_DRAWING
      machine.hasDrawn = true
      surroundings.drew?.(name, args)
      if (dialect.isLenient && MARKS.has(name) && args.some(isSpoilt)) return undefined
      return Reflect.apply(pad[name], pad, args)
    }
  let dialect = TODAY
  /** The canvas in pixels, and in user units with its margin. */
  const view = { width: TODAY.size, height: TODAY.size, across: 1, up: 1 }
  const scale =
    (name: Scale) =>
    (min = 0, max = 1): void => {
      const margin = dialect.border * (max - min) || 0
      passOn(name)(min - margin, max + margin)
      if (name !== 'setYscale') view.across = max - min + 2 * margin
      if (name !== 'setXscale') view.up = max - min + 2 * margin
    }
  const poll =
    <Answer>(ask: (code: number) => Answer) =>
    (code: number): Answer => {
      machine.fuel -= FUEL_FOR_POLLING
      const answer = ask(code)
      surroundings.polled?.()
      return answer
    }
  // Making a colour is slow enough to matter in a frame of thousands of orbs.
  const colors = new Map<number, Color>()
  const cachedColor = (argb: number): Color => {
    if (colors.size > 65_536) colors.clear()
    return colors.get(argb) ?? colors.set(argb, colorOf(argb)).get(argb)!
  }
  let penRadius = FIRST_PEN_RADIUS
  const setPenRadius = (radius: number): void => {
    passOn('setPenRadius')(radius * (dialect.penScale / TODAY.penScale))
    penRadius = radius
  }
  const follow = (given: Dialect): void => {
    dialect = given
    view.width = view.height = given.size
    if (given.size !== TODAY.size) pad.setCanvasSize(given.size, given.size)
    scale('setScale')()
    if (given.penScale !== TODAY.penScale) setPenRadius(penRadius)
  }
  const natives = {
    ...Object.fromEntries(PASSED_ON.map((name) => [`StdDraw.${name}`, passOn(name)])),
    'StdDraw.setPenRadius': setPenRadius,
    'StdDraw.getPenRadius': () => penRadius,
    'StdDraw.setXscale': scale('setXscale'),
    'StdDraw.setYscale': scale('setYscale'),
    'StdDraw.setScale': scale('setScale'),
    'StdDraw.newCanvas': (width = dialect.size, height = dialect.size) => (
      passOn('setCanvasSize')(width, height),
      Object.assign(view, { width, height }),
      dialect.resets
    ),
    'PennDraw.picture': passOn('pictureInPixels'),
    'PennDraw.columns': () => view.width,
    'PennDraw.pixelAcross': () => view.across / view.width,
    'PennDraw.pixelUp': () => view.up / view.height,
    'StdDraw.ink': (argb: number) => pad.setPenColor(cachedColor(argb)),
    'StdDraw.wipe': (argb: number) => pad.clear(cachedColor(argb)),
    'StdDraw.letter': (name: string, style: number, size: number) =>
      pad.setFont(new Font(name, style, Math.max(0, size))),
    'StdDraw.present': (milliseconds?: number) => (
      machine.rest(),
      (machine.hasShown = true),
      pad.show(milliseconds)
    ),
    'Machine.sleep': (milliseconds: number) => (
      machine.rest(),
      (machine.hasShown = true),
      pad.pause(milliseconds)
    ),
    'StdDraw.buttonIsDown': poll(() => pad.isMousePressed()),
    'StdDraw.pointerX': poll(() => pad.mouseX()),
    'StdDraw.pointerY': poll(() => pad.mouseY()),
    'StdDraw.keyIsDown': poll((code) => pad.isKeyPressed(code)),
    'StdDraw.keyIsWaiting': poll(() => pad.hasNextKeyTyped()),
    'StdDraw.nextKeyTyped': () => pad.nextKeyTyped().charCodeAt(0),
  }
  return { natives, follow }
}
