import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { fileSizeProblem, LIMITS, megabytes } from '../../src-shared/lesson/limits.ts'
import { message } from '../../src-shared/words/message.ts'
import { WordedError } from '../../src-shared/words/worded-error.ts'

/** A file's bytes. One over the limit is refused unread, and a pipe, which has no size, as soon as it passes it. */
export async function readWithinLimit(path: string): Promise<Uint8Array> {
  const tooBig = fileSizeProblem((await stat(path)).size)
  if (tooBig) throw new WordedError(tooBig)
  const chunks: Buffer[] = []
  for await (const chunk of createReadStream(path, { end: LIMITS.fileBytes })) chunks.push(chunk as Buffer)
  // A small Buffer is a view of a shared pool, all of which would be sent to the page with it.
  const bytes = new Uint8Array(Buffer.concat(chunks))
  if (bytes.length > LIMITS.fileBytes)
    throw new WordedError(message('disk.overLimit', { limit: megabytes(LIMITS.fileBytes) }))
  return bytes
}
