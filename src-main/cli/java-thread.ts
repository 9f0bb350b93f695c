/** Translates and runs a sketch for `orblab java`. It has a thread of its own, for a deep stack and a bounded heap. */

import { readSync, writeFileSync, writeSync } from 'node:fs'
import { StringDecoder } from 'node:string_decoder'
import { setImmediate } from 'node:timers/promises'
import { runInThisContext } from 'node:vm'
import { workerData } from 'node:worker_threads'
import { IllegalArgumentException } from '../../src-shared/draw/std-draw/argument-checks.ts'
import { SPRITES } from '../../src-shared/draw/pictures/sprites.ts'
import type { Picture } from '../../src-shared/draw/std-draw/surface.ts'
import { loadParser } from '../../src-shared/java/parse/parser.ts'
import { blankFilm } from '../../src-shared/java/run/blank-film.ts'
import { GifFilm } from '../../src-shared/java/run/gif-film.ts'
import { pictureFinder } from '../../src-shared/java/run/pictures.ts'
import type { Failure } from '../../src-shared/java/run/failure.ts'
import { CLIP_PATIENCE, runVirtually } from '../../src-shared/java/run/virtual-run.ts'
import { sourceText } from '../../src-shared/java/source-text.ts'
import { translate } from '../../src-shared/java/translate.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import { skia } from '../drawing/node-canvas.ts'
import { inEnglish } from '../../src-shared/words/say.ts'
import { dataReader, folderListing, type Sources } from './java-files.ts'
import { printable, Refusal } from './terminal.ts'

export interface SketchJob extends Sources {
  readonly args: readonly string[]
  readonly frames?: number
  readonly seconds?: number
  readonly out?: string
  readonly main?: string
  readonly seed?: number
}

const DEFAULT_CLIP_SECONDS = 5
const [INPUT, OUTPUT, ERRORS] = [0, 1, 2]

export async function runSketchThread(): Promise<void> {
  const job = workerData as SketchJob
  const { problems, program, mains } = translate(await loadParser(), job.files, {
    main: job.main ?? job.first,
  })
  if (job.main !== undefined && mains.length > 0 && !mains.includes(job.main))
    throw new Refusal(`--main must be one of ${mains.join(', ')}`)
  for (const { file, line, severity, message } of problems)
    send(ERRORS, `${printable(`${file}:${line}: ${severity}: ${inEnglish(message)}`)}\n`)
  if (!program) process.exit(1)

  const { out, frames, args } = job
  const read = dataReader(job.files, args, (text) => send(ERRORS, `${printable(text)}\n`))
  const picture = pictureFinder(
    (name) => decoded(name, read(name)),
    (name) => decoded(name, Buffer.from(SPRITES.get(name)!)),
  )
  const gif =
    out === undefined
      ? undefined
      : new GifFilm((width, height) => skia().createCanvas(width, height).getContext('2d'), picture)
  const seconds = job.seconds ?? (gif && (frames === undefined ? DEFAULT_CLIP_SECONDS : LIMITS.clipSeconds))
  const loaded = { factory: runInThisContext(program.code, 'sketch.js'), lines: program.lines }
  const { status, failure, milliseconds } = await runVirtually(loaded, {
    args,
    frames,
    seconds,
    film: gif ?? blankFilm(picture),
    epoch: job.seed ?? (gif ? undefined : Date.now()),
    write: (text, stream) => send(stream === 'out' ? OUTPUT : ERRORS, text),
    patience: gif && CLIP_PATIENCE,
    readInput: inputReader(),
    listFiles: () => folderListing(job.files),
    readFile: (name) => {
      const bytes = read(name)
      return bytes && sourceText(bytes)
    },
    // The canvas frees its pixels only when the event loop turns.
    between: gif && (() => (gif.check(), setImmediate())),
  })
  if (failure) send(ERRORS, report(failure))
  if (gif && out !== undefined && status === 0) {
    const bytes = gif.finish(milliseconds, milliseconds >= 1000 * seconds! - 1e-6)
    writeFileSync(out, bytes)
    send(ERRORS, `Wrote ${printable(out)} (${Math.ceil(bytes.length / 1000)} kB)\n`)
  }
  // Exiting at once would upset the canvas library, which may still be tidying up after a picture.
  process.exitCode = status
}

function report({ message, isException, advice, trace }: Failure): string {
  const heading = isException ? `Exception in thread "main" ${message}` : message
  return [
    printable(heading),
    ...trace.map(({ file, line }) => `\tat ${printable(file)}:${line}`),
    ...(advice ? [inEnglish(advice)] : []),
    '',
  ].join('\n')
}

function decoded(name: string, bytes: Buffer | undefined): Picture | undefined {
  if (!bytes) return undefined
  const image = new (skia().Image)()
  image.src = bytes
  if (image.width === 0) throw new IllegalArgumentException(`image ${name} is corrupt, or is not an image`)
  return image
}

/** A terminal or a pipe that is not ready is asked again shortly. Gives nothing when it has closed. */
function patiently(transfer: () => number): number | undefined {
  for (;;) {
    try {
      return transfer()
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return undefined
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2)
    }
  }
}

function send(stream: number, text: string): void {
  const bytes = Buffer.from(text)
  // A reader that has seen enough, such as `head`, is no error.
  for (let sent = 0; sent < bytes.length;)
    sent += patiently(() => writeSync(stream, bytes, sent)) ?? process.exit(0)
}

function inputReader(): () => string | null {
  const [buffer, decoder] = [Buffer.alloc(65_536), new StringDecoder()]
  return () => {
    const count = patiently(() => readSync(INPUT, buffer))
    return count ? decoder.write(buffer.subarray(0, count)).replace(/^\uFEFF/, '') : null
  }
}
