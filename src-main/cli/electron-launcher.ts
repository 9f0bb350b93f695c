import { execFile, spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** A school's network may swallow the download and never refuse it. */
const LONGEST_FETCH_MS = 5 * 60_000
const SILENT_FETCH_MS = 8000
/** A failure this early is a failure to start, such as having no display or no usable sandbox. */
const START_UP_MS = 10_000

/** Runs the desktop app until it is closed. If it cannot be run, gives the reason as the start of a sentence. */
export async function runElectron(appFolder: string, files: readonly string[]): Promise<string | undefined> {
  let electronModule: string
  try {
    electronModule = createRequire(join(appFolder, 'package.json')).resolve('electron')
  } catch {
    return 'Electron is not installed with this copy'
  }
  const binary = await binaryOf(electronModule)
  if (binary === undefined) return 'Electron could not be downloaded'
  // Editors' terminals set this, and it turns Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env
  const started = Date.now()
  const electron = spawn(binary, [appFolder, ...files], { env, stdio: 'inherit' })
  return new Promise((resolve) => {
    const failed = (): void => resolve('Electron could not start here')
    electron.on('error', failed).on('exit', (code, signal) => {
      const wasStopped = signal === 'SIGINT' || signal === 'SIGTERM'
      if (code !== 0 && !wasStopped && Date.now() - started < START_UP_MS) return failed()
      process.exitCode = code ?? 1
      resolve(undefined)
    })
  })
}

/** Loading Electron's module downloads the binary if it must, noisily, so another process does it. */
async function binaryOf(electronModule: string): Promise<string | undefined> {
  const note = 'Downloading Electron, once. To do without it, press Ctrl+C and add --web.\n'
  const waiting = setTimeout(() => process.stderr.write(note), SILENT_FETCH_MS)
  try {
    const args = ['--print', 'require(process.argv[1])', electronModule]
    const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: LONGEST_FETCH_MS })
    const path = stdout.trim().split('\n').at(-1) ?? ''
    return existsSync(path) ? path : undefined
  } catch {
    return undefined
  } finally {
    clearTimeout(waiting)
  }
}
