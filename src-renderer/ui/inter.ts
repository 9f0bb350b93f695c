import greek400 from '@fontsource/inter/files/inter-greek-400-normal.woff2?inline'
import greek500 from '@fontsource/inter/files/inter-greek-500-normal.woff2?inline'
import greek600 from '@fontsource/inter/files/inter-greek-600-normal.woff2?inline'
import latin400 from '@fontsource/inter/files/inter-latin-400-normal.woff2?inline'
import latin500 from '@fontsource/inter/files/inter-latin-500-normal.woff2?inline'
import latin600 from '@fontsource/inter/files/inter-latin-600-normal.woff2?inline'
import type { FontFile } from './fonts.ts'
import { bytesOf } from '../../src-shared/draw/pictures/data-address.ts'

const GREEK = 'U+0370-03FF'
const ALL_BUT_GREEK = 'U+0000-036F, U+0400-FFFF'

export const INTER: readonly FontFile[] = [
  file(latin400, '400', ALL_BUT_GREEK),
  file(latin500, '500', ALL_BUT_GREEK),
  file(latin600, '600', ALL_BUT_GREEK),
  file(greek400, '400', GREEK),
  file(greek500, '500', GREEK),
  file(greek600, '600', GREEK),
]

function file(dataUrl: string, weight: string, unicodeRange: string): FontFile {
  return { weight, unicodeRange, bytes: bytesOf(dataUrl) }
}
