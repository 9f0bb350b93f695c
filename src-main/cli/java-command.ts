import { once } from 'node:events'
import { access, constants } from 'node:fs/promises'
import { dirname, extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Command } from 'commander'
import { LEAST_CLIP_SECONDS } from '../../src-shared/export/clip-error.ts'
import { MOST_MEGABYTES } from '../../src-shared/java/runtime/memory.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import { readSources } from './java-files.ts'
import type { SketchJob } from './java-thread.ts'
import { between, wholeBetween } from './number-flags.ts'
import { Refusal } from './terminal.ts'

type JavaFlags = Pick<SketchJob, 'frames' | 'seconds' | 'out' | 'main' | 'seed'>

/** The stack holds about as many calls as Java's. The heap is a backstop for what the sketch's own count of memory misses. */
const THREAD_LIMITS = { stackSizeMb: 8, maxOldGenerationSizeMb: 5 * MOST_MEGABYTES }

export function addJavaCommand(program: Command): void {
  program
    .command('java')
    .description('run a Java program that draws with StdDraw, with no JDK')
    .usage('[options] <FILE...> [-- ARGS]')
    .argument('<FILE...>', '.java files, or a folder of them')
    .option('--frames <N>', 'stop after N shown frames', wholeBetween(1, 1e9))
    .option(
      '--seconds <S>',
      "stop at this time on the program's clock (default with --out and no --frames: 5)",
      between(LEAST_CLIP_SECONDS, LIMITS.clipSeconds),
    )
    .option('--out <OUT>', 'write what it shows to a .gif')
    .option('--main <CLASS>', 'the class to start from')
    .option('--seed <N>', 'make chance repeat (default: it repeats only with --out)', wholeBetween(0, 1e15))
    .action(runJava)
}

async function runJava(operands: string[], flags: JavaFlags): Promise<void> {
  const divide = process.argv.indexOf('--')
  const args = divide < 0 ? [] : process.argv.slice(divide + 1)
  const paths = operands.slice(0, operands.length - args.length)
  const { out } = flags
  if (out !== undefined) {
    if (extname(out).toLowerCase() !== '.gif') throw new Refusal(`${out}: --out must end in .gif`)
    await access(dirname(out), constants.W_OK).catch(() => {
      throw new Refusal(`${out}: the folder ${dirname(out)} does not exist, or cannot be written to`)
    })
  }
  const workerData: SketchJob = { ...flags, ...readSources(paths), args }
  const thread = new Worker(new URL(import.meta.url), { workerData, resourceLimits: THREAD_LIMITS })
  const [status] = await once(thread, 'exit').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ERR_WORKER_OUT_OF_MEMORY'
      ? new Refusal('The sketch ran out of memory, so it was stopped.')
      : error
  })
  process.exitCode = status
}
