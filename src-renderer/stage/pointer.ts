import type { Viewport } from '../../src-shared/draw/scene/viewport.ts'
import type { Vector } from '../../src-shared/physics/scene.ts'

/** A mouse, finger or pen, at a place in the scene. */
export interface Pointer extends Vector {
  /** The length of one pixel, in metres. */
  readonly pixel: number
  /** How near, in metres, counts as on something. A finger gets more room than a mouse. */
  readonly reach: number
  readonly shift: boolean
  readonly alt: boolean
}

/** In pixels. */
const MOUSE_REACH = 8
const FINGER_REACH = 18

/** A place in the scene, in pixels from the stage's top left. */
export function toScreen(view: Viewport, { x, y }: Vector): Vector {
  return { x: (x - view.left) / view.pixel, y: (view.top - y) / view.pixel }
}

export function toScene(view: Viewport, { x, y }: Vector): Vector {
  return { x: view.left + x * view.pixel, y: view.top - y * view.pixel }
}

export function pointerAt(
  view: Viewport,
  onScreen: Vector,
  event: { readonly pointerType?: string; readonly shiftKey: boolean; readonly altKey: boolean },
): Pointer {
  const reach = (event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH) * view.pixel
  return { ...toScene(view, onScreen), pixel: view.pixel, reach, shift: event.shiftKey, alt: event.altKey }
}
