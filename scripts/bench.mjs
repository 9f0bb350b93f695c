// `npm run bench [ROW...]`: installs the peers, bundles the benchmark as the app is bundled, and runs it.
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { KEEP_CONSTANTS } from './bundling.mjs'
import { ROOT } from './project.mjs'
import { installPackages, runNode } from './set-up.mjs'

const folder = join(ROOT, 'tests/bench')
const peers = Object.keys(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).dependencies)

installPackages()
if (!peers.every((peer) => existsSync(join(folder, 'node_modules', peer))))
  execSync('npm ci --ignore-scripts --loglevel=error', { cwd: folder, stdio: ['ignore', 2, 2] })

const { build } = await import('vite')
await build({
  configFile: false,
  logLevel: 'warn',
  root: folder,
  ssr: { noExternal: true, external: [...peers, 'vite', '@playwright/test', '@napi-rs/canvas'] },
  build: {
    ssr: 'main.ts',
    target: 'node20',
    assetsInlineLimit: () => true,
    rolldownOptions: { output: KEEP_CONSTANTS },
  },
})
const { viteSingleFile } = await import('vite-plugin-singlefile')
await build({
  configFile: false,
  logLevel: 'warn',
  root: join(folder, 'pages'),
  plugins: [viteSingleFile()],
  build: { outDir: '../dist/pages', emptyOutDir: true, modulePreload: false },
})
runNode('scripts/build.mjs', 'web')
runNode('tests/bench/dist/main.js', ...process.argv.slice(2))
