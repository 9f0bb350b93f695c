/**
 * Makes Konva's canvases opaque, which it has no option for. With no graphics card, blending a see-through stage
 * into the page takes a fifth of a frame. So the stage has one layer, and a see-through shape with both a fill
 * and a stroke needs `perfectDrawEnabled={false}`, or Konva would draw it by way of a second canvas.
 */

import Konva from 'konva'

Konva.Util.createCanvasElement = (): HTMLCanvasElement => {
  const canvas = document.createElement('canvas')
  canvas.getContext('2d', { alpha: false })
  return canvas
}
