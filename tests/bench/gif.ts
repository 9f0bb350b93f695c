import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { skia } from '../../src-main/drawing/node-canvas.ts'
import { areaOf } from '../../src-shared/draw/scene/camera.ts'
import { paintClip } from '../../src-shared/export/clip.ts'
import { GifWriter } from '../../src-shared/export/gif-writer.ts'
import { readLesson } from '../../src-shared/lesson/files/read.ts'
import { race, report, timed, times } from './race.ts'

const [WIDTH, HEIGHT, FPS, SECONDS] = [640, 360, 50, 5]
const RAW = ['-f', 'rawvideo', '-pix_fmt', 'rgba']
const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...args], { maxBuffer: 2 ** 30 })

async function framesOf(lesson) {
  const context = skia().createCanvas(WIDTH, HEIGHT).getContext('2d')
  const request = {
    lesson,
    area: areaOf(lesson),
    theme: 'light',
    width: WIDTH,
    height: HEIGHT,
    start: 0,
    speed: 1,
  }
  const frames = []
  const moments = Array.from({ length: FPS * SECONDS }, (_, i) => i / FPS)
  await paintClip(
    request,
    context,
    moments,
    () => void frames.push(context.getImageData(0, 0, WIDTH, HEIGHT).data),
  )
  return frames
}

/** Peak signal to noise ratio, of the GIF as ffmpeg decodes it. */
function qualityOf(file, raw) {
  const decoded = ffmpeg('-i', file, '-fps_mode', 'passthrough', ...RAW, '-')
  if (decoded.length !== raw.length) throw new Error(`${file} has the wrong number of frames`)
  let squares = 0
  for (let i = 0; i < raw.length; i++) squares += (raw[i] - decoded[i]) ** 2
  return 10 * Math.log10((255 * 255 * 0.75 * raw.length) / squares)
}

/** Both sides encode the same painted frames. */
export async function gif() {
  const folder = mkdtempSync(join(tmpdir(), 'orblab-bench-'))
  const [source, ours, theirs] = ['frames.raw', 'ours.gif', 'theirs.gif'].map((name) => join(folder, name))
  const { lesson } = readLesson(readFileSync('assets/scenes/01-bouncing-orbs.orblab'))
  for (const grid of [false, true]) {
    const frames = await framesOf({ ...lesson, view: { ...lesson.view, grid } })
    const raw = Buffer.concat(
      frames.map((frame) => new Uint8Array(frame.buffer, frame.byteOffset, frame.length)),
    )
    writeFileSync(source, raw)
    const encode = () => {
      const writer = new GifWriter(WIDTH, HEIGHT)
      for (const frame of frames) writer.addFrame(frame, 100 / FPS)
      writeFileSync(ours, writer.finish())
    }
    const filters = 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle'
    const convert = () =>
      ffmpeg(...RAW, '-s', `${WIDTH}x${HEIGHT}`, '-r', `${FPS}`, '-i', source, '-vf', filters, theirs)
    const turn = (work) => async () => ({ ms: await timed(work) })
    const results = await race({ 'Orb Lab': turn(encode), ffmpeg: turn(convert) })
    for (const [name, file] of Object.entries({ 'Orb Lab': ours, ffmpeg: theirs }))
      Object.assign(results[name], { kB: statSync(file).size / 1000, 'PSNR, dB': qualityOf(file, raw) })
    const verdict = `${times(results.ffmpeg.ms / results['Orb Lab'].ms)} as fast (aim: 2x, no larger, no worse)`
    report(`GIF, 5 s at 640x360, ${grid ? 'over a grid' : 'plain'}`, results, verdict)
  }
  rmSync(folder, { recursive: true })
}
