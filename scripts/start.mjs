// `npm start [-- FILE --web --no-open]`: installs what is missing, builds the app and opens it.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from './project.mjs'
import { build, installPackages } from './set-up.mjs'

installPackages()
build('web', 'main', 'preload', 'cli')
// npm moves to the project's folder, but a FILE is meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.')
await import(pathToFileURL(join(ROOT, 'dist/cli/orblab.js')).href)
