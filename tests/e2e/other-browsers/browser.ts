/** Playwright drives only its own builds of Firefox and WebKit. These are the installed ones, behind one small interface. */

import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** An element is named by an XPath. Each action is real input, and fails at once if the element is absent. */
export interface Browser {
  goto(url: string): Promise<unknown>
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<any>
  click(xpath: string): Promise<unknown>
  type(text: string): Promise<unknown>
  press(key: 'Enter' | 'Escape'): Promise<unknown>
  chooseFile(xpath: string, path: string): Promise<unknown>
  screenshot(): Promise<Uint8Array>
  close(): Promise<unknown>
}

export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path))
}

/** Nothing of the user's is read or written, and downloads arrive in `home`. */
export const environmentIn = (home: string) => ({ PATH: process.env.PATH, HOME: home, LC_ALL: 'C' })
