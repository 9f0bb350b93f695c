import { access, constants, writeFile } from 'node:fs/promises'
import { dirname, extname, resolve } from 'node:path'
import { Option, type Command } from 'commander'
import { LEAST_CLIP_SECONDS } from '../../src-shared/export/clip-error.ts'
import { MOST_GIF_FPS } from '../../src-shared/export/gif-timing.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import { exportGif, exportPng, type GifOptions } from '../drawing/lesson-export.ts'
import { aboveZero, between, wholeBetween, zeroOrMore } from './number-flags.ts'
import { openLesson } from './open-lesson.ts'
import { about, print, printable, Refusal, showProgress, warn } from './terminal.ts'

interface ExportFlags extends GifOptions {
  readonly out: string
}

const FORMATS = new Map([
  ['.gif', clip],
  ['.png', still],
])

export function addExportCommand(program: Command): void {
  const pixels = wholeBetween(16, LIMITS.clipWidth)
  program
    .command('export')
    .description('write a looping GIF or a PNG of a scene')
    .argument('<FILE>', 'the lesson')
    .requiredOption('--out <OUT>', 'the file to write, ending in .gif or .png')
    .option(
      '--seconds <S>',
      "the clip's length (default: 5); a PNG shows where such a clip ends (default: 0)",
      between(0, LIMITS.clipSeconds),
    )
    .option('--width <PIXELS>', 'the width (default: 640)', pixels)
    .option('--height <PIXELS>', 'the height (default: 9/16 of the width)', pixels)
    .option(
      '--fps <FPS>',
      `the clip's frame rate, of which a GIF holds ${MOST_GIF_FPS} at most (default: the scene's)`,
      between(1, 120),
    )
    .option('--start <T>', 'the simulated time to start from, in seconds (default: 0)', zeroOrMore)
    .option('--speed <SPEED>', 'the playback speed (default: 1)', aboveZero)
    .addOption(new Option('--theme <THEME>', 'the colours').choices(['light', 'dark']).default('light'))
    .action((file: string, flags: ExportFlags) => about(file, () => exportFile(file, flags)))
}

async function exportFile(file: string, { out, ...options }: ExportFlags): Promise<void> {
  const render = FORMATS.get(extname(out).toLowerCase())
  if (!render) throw new Refusal(`${out}: --out must end in .gif or .png`)
  if (resolve(out) === resolve(file)) throw new Refusal(`${out}: --out must not be the lesson itself`)
  const lesson = await openLesson(file)
  // A long clip should not be made only to find that it has nowhere to go.
  await access(dirname(out), constants.W_OK).catch(() => {
    throw new Refusal(`${out}: the folder ${dirname(out)} does not exist, or cannot be written to`)
  })
  const bytes = await render(lesson, options)
  await about(out, () => writeFile(out, bytes))
  await print(`Wrote ${printable(out)} (${Math.ceil(bytes.length / 1000)} kB)\n`)
}

async function clip(lesson: Lesson, options: GifOptions): Promise<Uint8Array> {
  const { seconds = LEAST_CLIP_SECONDS, fps = 1 } = options
  if (seconds < LEAST_CLIP_SECONDS)
    throw new Refusal(`--seconds must be at least ${LEAST_CLIP_SECONDS} for a GIF`)
  if (fps > MOST_GIF_FPS)
    warn(`a GIF holds ${MOST_GIF_FPS} frames a second at most, so the clip has that rate`)
  try {
    return await exportGif(lesson, {
      ...options,
      onProgress: (share) => showProgress(`${Math.floor(100 * share)}%`),
    })
  } finally {
    showProgress('')
  }
}

function still(
  lesson: Lesson,
  { start = 0, seconds = 0, speed = 1, ...options }: GifOptions,
): Promise<Uint8Array> {
  return exportPng(lesson, { ...options, start: start + seconds * lesson.view.pace * speed })
}
