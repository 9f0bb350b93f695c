// Puts the web build together as one HTML file. Only what the gallery needs is plain script. The rest is packed.
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import react from '@vitejs/plugin-react'
import { build } from 'vite'
import { compressedFiles, KEEP_CONSTANTS, OLDEST_BROWSERS } from './bundling.mjs'
import { galleryJson } from './gallery.mjs'
import { ROOT } from './project.mjs'
import { withStartUpWords } from './start-up-words.mjs'
import { languageParts } from './languages.mjs'

const RENDERER = join(ROOT, 'src-renderer')

/** KaTeX offers each font in three formats, and all would be inlined. Every browser that we run in takes the first. */
const ONLY_WOFF2 = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: (css, id) =>
    id.includes('katex.min.css') ? css.replace(/,url\([^)]+\.(woff|ttf)\) format\([^)]+\)/g, '') : undefined,
}

/** `host/start-worker.ts` hands it over. */
const ENGLISH_FROM_PAGE = {
  name: 'english-from-page',
  enforce: 'pre',
  load: (id) => (id.endsWith('/words/english.ts') ? 'export const ENGLISH = self.orblabEnglish' : null),
}

async function bundled(entry, format, plugins) {
  const [{ output }] = await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'warn',
    root: RENDERER,
    plugins,
    define: {
      'import.meta.url': 'self.location.href',
      'process.env.NODE_ENV': '"production"',
      WEB_ADDRESS: JSON.stringify(process.env.ORBLAB_WEB_ADDRESS ?? ''),
    },
    build: {
      write: false,
      target: OLDEST_BROWSERS,
      minify: true,
      lib: { entry, formats: [format], name: 'unused' },
      rolldownOptions: {
        // The Java parser's loader has an `eval` for a kind of module that it is never given.
        checks: { eval: false, bundlerTimings: false },
        // One letter outside ASCII would make the browser hold a whole script in two bytes a letter.
        output: {
          ...KEEP_CONSTANTS,
          entryFileNames: '[name].js',
          chunkFileNames: '[name].js',
          charset: 'ascii',
        },
      },
    },
  })
  return output
}

/** `import start from './worker.ts?script'` makes that module a part of its own, and gives a function that starts it. */
function workers(parts, plugins) {
  return {
    name: 'workers',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('?script')) return null
      const [entry, starter] = [id.slice(0, -'?script'.length), join(RENDERER, 'host/start-worker.ts')]
      const [{ code }] = await bundled(entry, 'iife', [...plugins(), compressedFiles(), ENGLISH_FROM_PAGE])
      parts.set(basename(entry), code)
      return `import { startWorker } from ${JSON.stringify(starter)}
export default (before) => startWorker(${JSON.stringify(basename(entry))}, before)`
    },
  }
}

/** The parser would take these for the end of the script, or the start of a comment. */
const inline = (code) => code.replace(/<(?=\/script|!--)/gi, '\\x3C')
const defined = ({ fileName, code }) =>
  `(self.orblabChunks??={})[${JSON.stringify(fileName)}]=(function(module,exports,require){${code}\n})`

const packed = ([name, text]) =>
  `<script type="application/gzip" data-part="${name}">${gzipSync(text, { level: 9 }).toString('base64')}</script>`

/** Gives the page, and the text of each script that it may unpack and run. `plugins` are for every bundle in it. */
export async function pageOfApp(plugins) {
  const parts = new Map()
  const [output, [loader], gallery] = await Promise.all([
    bundled(join(RENDERER, 'app/main.tsx'), 'cjs', [
      ...plugins(),
      workers(parts, plugins),
      ONLY_WOFF2,
      react(),
    ]),
    bundled(join(RENDERER, 'host/loader.ts'), 'iife', plugins()),
    galleryJson(),
  ])
  const chunks = new Map(
    output.filter(({ type }) => type === 'chunk').map((chunk) => [chunk.fileName, chunk]),
  )
  const [style, ...others] = output.filter(({ type }) => type === 'asset')
  if (others.length > 0) throw new Error(`The web build must be one file. Inline ${others[0].fileName}.`)
  const first = new Set(['main.js'])
  for (const name of first) for (const needed of chunks.get(name).imports) first.add(needed)
  const later = [...chunks.values()].filter(({ fileName }) => !first.has(fileName))
  for (const chunk of later) parts.set(chunk.fileName, defined(chunk))
  // The scripts come after the page's first words, which a slow or cut-off page shows. The loader runs before the rest is read.
  const scripts = [
    `<script>${inline([...first].map((name) => defined(chunks.get(name))).join(';\n'))}</script>`,
    `<script type="application/json" id="orblab-gallery">${gallery}</script>`,
    ...(await languageParts()).map(packed),
    `<script>${inline(loader.code)}</script>`,
    `<div id="packed" hidden>${[...parts].map(packed).join('\n')}<!-- licences --></div>`,
  ]
  const logo = readFileSync(join(RENDERER, 'app/logo.svg'), 'utf8')
  const html = (await withStartUpWords(readFileSync(join(RENDERER, 'index.html'), 'utf8')))
    .replace('%logo%', () => `data:image/svg+xml,${encodeURIComponent(logo.trim())}`)
    .replace('<!-- styles -->', () => `<style>${style.source}</style>`)
    .replace('<!-- scripts -->', () => scripts.join('\n'))
  return { html, laterScripts: later.map(defined) }
}
