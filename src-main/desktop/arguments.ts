import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The whole path of the file that a double click or a command line asks for. */
export function fileInArguments(
  argv: readonly string[],
  isPackaged: boolean,
  folder: string,
): string | undefined {
  // Run from source, the program is Electron and its first argument is the app's own folder.
  const file = argv.filter((argument) => !argument.startsWith('-')).at(isPackaged ? 1 : 2)
  if (!file) return undefined
  try {
    // Linux's file managers may give an address.
    return fileURLToPath(file)
  } catch {
    return resolve(folder, file)
  }
}
