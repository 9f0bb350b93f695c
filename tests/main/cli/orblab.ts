import { spawnSync } from 'node:child_process'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { GifReader } from 'omggif'

export const ROOT = resolve(import.meta.dirname, '../../..')

/** A new folder that holds these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'orblab-'))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  return folder
}

/** Runs the built command. */
export function orblab(cwd, words, input = '') {
  const command = [join(ROOT, 'dist/cli/orblab.js'), ...words.split(' ')]
  return spawnSync(process.execPath, command, { cwd, input, encoding: 'utf8', timeout: 100_000 })
}

export function gifFacts(bytes) {
  const gif = new GifReader(bytes)
  const delays = Array.from({ length: gif.numFrames() }, (_, i) => gif.frameInfo(i).delay)
  const seconds = delays.reduce((sum, delay) => sum + delay) / 100
  return { width: gif.width, frames: delays.length, seconds, loops: gif.loopCount() === 0 }
}

/** One orb of 2 kg that drifts right at 1.5 m/s. */
export const DRIFT = JSON.stringify({
  format: 'orblab',
  version: 1,
  title: 'Drift',
  scene: { orbs: [{ x: 1, y: 0, vx: 1.5, radius: 0.5, mass: 2 }] },
})
