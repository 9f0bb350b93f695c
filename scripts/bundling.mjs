// What the bundles of the build and of the tests have in common.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { gzipSync } from 'node:zlib'

/** The page's syntax and styles are lowered to these. `src-renderer/index.html` turns older ones away. */
export const OLDEST_BROWSERS = ['chrome110', 'edge110', 'firefox121', 'safari16.4', 'ios16.4']

/** Vite would turn each module's constants into variables, which the engine's inner loops must then read at every turn. */
export const KEEP_CONSTANTS = { topLevelVar: false }

const require = createRequire(import.meta.url)
const address = (bytes) =>
  `export default "data:application/gzip;base64,${gzipSync(bytes, { level: 9 }).toString('base64')}"`

/** `import address from 'package/file?gzip'` gives the file, compressed, as a `data:` address. */
export function compressedFiles() {
  const prefix = '\0gzip:'
  return {
    name: 'compressed-files',
    enforce: 'pre',
    // The closing word keeps Vite's own handling of .wasm files away.
    resolveId: (id) => (id.endsWith('?gzip') ? `${prefix}${require.resolve(id.slice(0, -5))}:js` : null),
    load: (id) => (id.startsWith(prefix) ? address(readFileSync(id.slice(prefix.length, -3))) : null),
  }
}
