/** Runs one sketch. The page puts the translated program above this script, as `self.sketch`. */

import { checkBounce } from '../../src-shared/java/bounce/check.ts'
import { GifFilm } from '../../src-shared/java/run/gif-film.ts'
import { isSameFile, pictureFinder } from '../../src-shared/java/run/pictures.ts'
import { CLIP_PATIENCE, runVirtually } from '../../src-shared/java/run/virtual-run.ts'
import type { ProgramFactory } from '../../src-shared/java/runtime/runtime.ts'
import { WordedError } from '../../src-shared/words/worded-error.ts'
import { loadFonts } from '../ui/fonts.ts'
import { chooseLanguage } from '../../src-shared/words/say.ts'
import { LiveRun } from './live-run.ts'
import { withPrinted, type Order, type Printed, type Report, type Start } from './sketch-messages.ts'

declare const self: {
  readonly sketch: ProgramFactory
  readonly fonts: FontFaceSet
  postMessage(report: Report, transfer: Transferable[]): void
  onmessage: (event: MessageEvent<Start | Order>) => void
}

/** The first few writes in each stretch go at once, so that they are seen even if the sketch then never rests. */
const STRETCH_MS = 100
const PROMPT_WRITES = 20

let waiting: Printed[] = []
let stretch = { start: 0, writes: 0 }

function report(message: Report): void {
  self.postMessage(message, message.kind === 'frame' ? [message.image] : [])
}

function flush(): void {
  if (waiting.length > 0) report({ kind: 'printed', printed: withPrinted([], waiting) })
  waiting = []
}

function write(text: string, stream: Printed['stream']): void {
  if (waiting.push({ stream, text }) > 10_000) waiting = withPrinted([], waiting)
  if (performance.now() > stretch.start + STRETCH_MS) stretch = { start: performance.now(), writes: 0 }
  if (stretch.writes++ < PROMPT_WRITES) flush()
}

async function run(
  { mode, lines, args, input, files, pictures, fonts, pixelRatio, language }: Start,
  early: Order[],
): Promise<void> {
  chooseLanguage(language)
  await loadFonts(self.fonts, fonts)
  const loaded = { factory: self.sketch, lines }
  const picture = pictureFinder(
    (name) => pictures.get(name) ?? [...pictures].find(([held]) => isSameFile(held, name))?.[1],
    () => undefined,
  )
  const readFile = (name: string): string | undefined =>
    files.find((file) => isSameFile(file.name, name))?.text
  const listFiles = (): string[] => [
    ...files.map(({ name }) => name.replace(/^.*\//, '')),
    ...[...pictures.keys()].filter((name) => name.includes('.')),
  ]
  if (mode === 'live') {
    const live = new LiveRun(loaded, {
      args,
      input,
      pixelRatio,
      picture,
      readFile,
      listFiles,
      write,
      flush,
      report,
    })
    self.onmessage = ({ data }) => live.obey(data as Order)
    for (const order of early) live.obey(order)
    return live.run()
  }
  if ('plan' in mode) {
    const bounce = await checkBounce(
      { loaded, plan: mode.plan, args, input, readFile, listFiles },
      mode.request,
    )
    return report({ kind: 'checked', bounce })
  }
  const { seconds } = mode
  const makeCanvas = (width: number, height: number): OffscreenCanvasRenderingContext2D =>
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  const gif = new GifFilm(makeCanvas, picture)
  const unread = input ? [input] : []
  let reported = 0
  const between = (time: number): void => {
    gif.check()
    if (performance.now() < reported + STRETCH_MS) return
    reported = performance.now()
    report({ kind: 'progress', share: time / seconds })
  }
  const { milliseconds, ...ending } = await runVirtually(loaded, {
    args,
    seconds,
    film: gif,
    readInput: () => unread.pop() ?? null,
    patience: CLIP_PATIENCE,
    readFile,
    listFiles,
    write,
    between,
  })
  flush()
  report({
    kind: 'ended',
    ending,
    clip: ending.failure ? undefined : gif.finish(milliseconds, milliseconds >= 1000 * seconds - 1e-6),
  })
}

self.onmessage = ({ data }) => {
  const early: Order[] = []
  self.onmessage = (event) => void early.push(event.data as Order)
  run(data as Start, early).catch((error: Error) =>
    report({
      kind: 'ended',
      ending: {
        status: 1,
        failure: {
          message: error.message,
          reason: error instanceof WordedError ? error.reason : undefined,
          isException: false,
          trace: [],
        },
      },
    }),
  )
}
