// What `npm start` and `npm test` do first, so that each works on a fresh clone. It uses Node alone.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './project.mjs'

const STAMP = join(ROOT, 'node_modules/.orblab-lockfile')

/** Runs a script with this Node, and ends the whole command if it fails. */
export function runNode(script, ...args) {
  endOnFailure(spawnSync(process.execPath, [script, ...args], { cwd: ROOT, stdio: 'inherit' }))
}

/** Installs the packages, unless those of this very lockfile are there already. */
export function installPackages() {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lockfileHash()) return
  console.error('Installing packages…')
  // `npm ci` would first delete the packages that are there, and with them Electron's download.
  const verb = existsSync(join(ROOT, 'node_modules')) ? 'install --no-save' : 'ci'
  const command = `npm ${verb} --include=dev --ignore-scripts --loglevel=error`
  endOnFailure(spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] }))
  writeFileSync(STAMP, lockfileHash())
}

export function build(...targets) {
  runNode('scripts/build.mjs', ...targets)
}

function lockfileHash() {
  return createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex')
}

function endOnFailure({ status, error }) {
  if (error) console.error(error.message)
  if (status !== 0) process.exit(status ?? 1)
}
