import regular from '@fontsource/inter/files/inter-latin-400-normal.woff2?inline'
import bold from '@fontsource/inter/files/inter-latin-600-normal.woff2?inline'
import { bytesOf } from '../pictures/data-address.ts'

export interface FontFile {
  readonly weight: string
  readonly bytes: Uint8Array<ArrayBuffer>
}

/**
 * The faces that the painter uses. A worker or Node registers them under `FONT_FAMILY` before it draws,
 * so that a clip looks like the stage on any machine.
 */
export function fontFiles(): FontFile[] {
  return [
    { weight: '400', bytes: bytesOf(regular) },
    { weight: '600', bytes: bytesOf(bold) },
  ]
}
