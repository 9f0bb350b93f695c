import { gunzipSync } from 'fflate'
import { bytesOf } from '../../src-shared/draw/pictures/data-address.ts'

const scripts = new Map<string, Uint8Array<ArrayBuffer>>()

/** `before` goes at the top of the script. That is how a sketch gets to run, since the page allows no `eval`. */
export function startWorker(address: string, before = ''): Worker {
  const script = scripts.get(address) ?? (gunzipSync(bytesOf(address)) as Uint8Array<ArrayBuffer>)
  scripts.set(address, script)
  const url = URL.createObjectURL(new Blob([before, script], { type: 'text/javascript' }))
  const worker = new Worker(url)
  URL.revokeObjectURL(url)
  return worker
}
