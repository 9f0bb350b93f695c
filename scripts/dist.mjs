// `npm run dist [-- electron-builder's flags]`: builds this system's installers into release/.
import { toolPath } from './project.mjs'
import { build, installPackages, runNode } from './set-up.mjs'

installPackages()
build('web', 'main', 'preload')
runNode(toolPath('electron-builder', 'electron-builder'), '--publish', 'never', ...process.argv.slice(2))
