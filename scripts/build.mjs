// Builds everything into dist/, or only the targets named: node scripts/build.mjs [web main preload cli lib]
import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { compressedFiles, KEEP_CONSTANTS } from './bundling.mjs'
import { withContentSecurityPolicy } from './content-security-policy.mjs'
import { noteBundled, withNotices, writeNotices } from './licences.mjs'
import { pageOfApp } from './page.mjs'
import { ROOT, toolPath } from './project.mjs'

const COMMON = { configFile: false, envDir: false, publicDir: false, logLevel: 'warn' }

async function web() {
  const bundled = new Set()
  const { html, laterScripts } = await pageOfApp(() => [noteBundled(bundled)])
  const page = withContentSecurityPolicy(withNotices(html, writeNotices('web', bundled)), laterScripts)
  mkdirSync(join(ROOT, 'dist/web'), { recursive: true })
  writeFileSync(join(ROOT, 'dist/web/index.html'), page)
}

/** One file for Node or Electron, with every library inside it but the two that carry native code. */
async function bundle(entry, folder, entryFileNames, format = 'es') {
  const bundled = new Set()
  await build({
    ...COMMON,
    root: ROOT,
    plugins: [noteBundled(bundled), compressedFiles()],
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir: join('dist', folder),
      emptyOutDir: true,
      target: 'node20',
      assetsInlineLimit: () => true,
      rolldownOptions: {
        // The Java parser's loader has an `eval` for a kind of module that it is never given.
        checks: { eval: false, bundlerTimings: false },
        external: ['electron', '@napi-rs/canvas'],
        output: { ...KEEP_CONSTANTS, format, entryFileNames, codeSplitting: false },
      },
    },
  })
  writeNotices(folder, bundled)
}

async function cli() {
  await bundle('src-main/cli/main.ts', 'cli', 'orblab.js')
  chmodSync(join(ROOT, 'dist/cli/orblab.js'), 0o755)
  const schema = execFileSync(process.execPath, [join(ROOT, 'dist/cli/orblab.js'), 'schema'])
  writeFileSync(join(ROOT, 'dist/orblab.schema.json'), schema)
}

async function lib() {
  if (!existsSync(join(ROOT, 'src-main/library.ts'))) return
  await bundle('src-main/library.ts', 'lib', 'index.js')
  const tsc = [toolPath('typescript', 'tsc'), '-p', 'src-main/tsconfig.library.json']
  execFileSync(process.execPath, tsc, { cwd: ROOT, stdio: 'inherit' })
  writeFileSync(join(ROOT, 'dist/lib/index.d.ts'), "export * from './types/src-main/library.js'\n")
}

const TARGETS = {
  web,
  main: () => bundle('src-main/main.ts', 'main', 'main.js'),
  // A sandboxed preload must be a single CommonJS file.
  preload: () => bundle('src-main/preload.ts', 'preload', 'preload.cjs', 'cjs'),
  cli,
  lib,
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(TARGETS, name))
if (unknown) {
  console.error(`There is no target "${unknown}". Choose from: ${Object.keys(TARGETS).join(', ')}.`)
  process.exit(1)
}
for (const name of asked.length > 0 ? asked : Object.keys(TARGETS)) await TARGETS[name]()
