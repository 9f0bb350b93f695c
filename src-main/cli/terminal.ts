import { once } from 'node:events'

/** Something that the user can put right. It is reported as one line, with no stack. */
export class Refusal extends Error {}

/** Writes a result, and waits while a slow reader catches up so that a long one never piles up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain')
}

export function warn(message: string): void {
  process.stderr.write(`warning: ${printable(message)}\n`)
}

/** Overwrites the last progress shown. A log or a pipe gets none. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text.padEnd(4)}\r`)
}

/** Reports an error. The command goes on, and exits non-zero when it ends. */
export function fail(error: unknown): void {
  process.stderr.write(`error: ${printable(error instanceof Error ? error.message : String(error))}\n`)
  process.exitCode = 1
}

/** Text from a file must not move the cursor or retitle the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ')
}

/** Runs a command's work on a file, so that whatever goes wrong names the file. */
export async function about<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (cause) {
    if (cause instanceof Refusal || !(cause instanceof Error)) throw cause
    throw new Refusal(`${file}: ${cause.message}`, { cause })
  }
}

/** A reader that has seen enough, such as `head`, is no error. */
export function endWhenOutputCloses(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(`the output could not be written (${error.code})`)
    process.exit()
  })
  process.stderr.on('error', () => {})
}
