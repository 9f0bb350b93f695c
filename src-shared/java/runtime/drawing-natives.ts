/** The `native` methods of the library's StdDraw. Each passes its arguments to the shared sketchpad. */

import { Color } from '../../draw/color.ts'
import { Font } from '../../draw/font.ts'
import type { Machine, Surroundings } from './machine.ts'
import type { Natives } from './math-natives.ts'

const PASSED_ON = [
  'setCanvasSize',
  'setTitle',
  'setVisible',
  'close',
  'setXscale',
  'setYscale',
  'setScale',
  'setPenRadius',
  'getPenRadius',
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
const FUEL_FOR_DRAWING = 50
const FUEL_FOR_POLLING = 100

function colorOf(argb: number): Color {
  return new Color((argb >> 16) & 255, (argb >> 8) & 255, argb & 255, argb >>> 24)
}

export function drawingNatives(machine: Machine, surroundings: Surroundings): Natives {
  const { pad } = surroundings
  const passOn =
    (name: (typeof PASSED_ON)[number]) =>
    (...args: unknown[]): unknown => {
      machine.fuel -= FUEL_FOR_DRAWING
      surroundings.drew?.(name, args)
      return Reflect.apply(pad[name], pad, args)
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
  return {
    ...Object.fromEntries(PASSED_ON.map((name) => [`StdDraw.${name}`, passOn(name)])),
    'StdDraw.ink': (argb: number) => pad.setPenColor(cachedColor(argb)),
    'StdDraw.wipe': (argb: number) => pad.clear(cachedColor(argb)),
    'StdDraw.letter': (name: string, style: number, size: number) =>
      pad.setFont(new Font(name, style, Math.max(0, size))),
    'StdDraw.present': (milliseconds?: number) => (machine.rest(), pad.show(milliseconds)),
    'Machine.sleep': (milliseconds: number) => (machine.rest(), pad.pause(milliseconds)),
    'StdDraw.buttonIsDown': poll(() => pad.isMousePressed()),
    'StdDraw.pointerX': poll(() => pad.mouseX()),
    'StdDraw.pointerY': poll(() => pad.mouseY()),
    'StdDraw.keyIsDown': poll((code) => pad.isKeyPressed(code)),
    'StdDraw.keyIsWaiting': poll(() => pad.hasNextKeyTyped()),
    'StdDraw.nextKeyTyped': () => pad.nextKeyTyped().charCodeAt(0),
  }
}
