// Redraws assets/icons/icon.png from icon.svg. electron-builder makes each system's icons from the PNG.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { ROOT } from './project.mjs'

const drawing = await loadImage(readFileSync(join(ROOT, 'assets/icons/icon.svg')))
const canvas = createCanvas(drawing.width, drawing.height)
canvas.getContext('2d').drawImage(drawing, 0, 0)
writeFileSync(join(ROOT, 'assets/icons/icon.png'), await canvas.encode('png'))
