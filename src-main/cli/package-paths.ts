import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The command line is built into dist/cli/orblab.js. */
export const PACKAGE_FOLDER = resolve(fileURLToPath(import.meta.url), '../../..')
export const WEB_PAGE = join(PACKAGE_FOLDER, 'dist/web/index.html')
