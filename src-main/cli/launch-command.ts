import { spawn } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import type { Command } from 'commander'
import { readLesson } from '../../src-shared/lesson/files/read.ts'
import { pageCarrying, type CarriedFile } from '../../src-shared/lesson/files/web-page.ts'
import { runElectron } from './electron-launcher.ts'
import { readInput } from './open-lesson.ts'
import { PACKAGE_FOLDER, WEB_PAGE } from './package-paths.ts'
import { servePage } from './page-server.ts'
import { about, print } from './terminal.ts'

interface LaunchFlags {
  readonly web?: boolean
  readonly open: boolean
}

export function addLaunchCommand(program: Command): void {
  program
    .argument('[FILE]', 'a lesson or course file to open in the app')
    .option('--web', 'open the web build in a browser, served on this computer alone')
    .option('--no-open', 'serve the web build, and only print its address')
    .helpCommand(true)
    .action(launch)
}

async function launch(file: string | undefined, { web, open }: LaunchFlags): Promise<void> {
  const carried = file === undefined ? undefined : await about(file, () => checkedFile(file))
  if (!web && open) {
    const obstacle = await runElectron(PACKAGE_FOLDER, file === undefined ? [] : [resolve(file)])
    if (obstacle === undefined) return
    process.stderr.write(`${obstacle}, so Orb Lab is opening in your browser instead.\n`)
  }
  const html = await readFile(WEB_PAGE, 'utf8')
  const address = await servePage(carried ? pageCarrying(html, carried) : html)
  await print(`${address}\n`)
  if (process.stderr.isTTY) process.stderr.write('Press Ctrl+C to stop serving it.\n')
  if (open) openInBrowser(address)
}

/** A file that cannot be opened is refused here, where it was named. */
async function checkedFile(file: string): Promise<CarriedFile> {
  const bytes = await readInput(file)
  readLesson(bytes)
  return { name: basename(file), bytes }
}

function openInBrowser(address: string): void {
  const system = { darwin: 'open', win32: 'explorer.exe' }[process.platform as string] ?? 'xdg-open'
  spawn(process.env.BROWSER || system, [address], { stdio: 'ignore', detached: true })
    .on('error', () =>
      process.stderr.write('No browser could be started. Open that address in one yourself.\n'),
    )
    .unref()
}
