import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { builtinModules } from 'node:module'
import { join } from 'node:path'
import { extractFile, listPackage } from '@electron/asar'
import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { toolPath } from '../../../scripts/project.mjs'
import { scratchFolder } from '../scratch.ts'

const config = parse(readFileSync('electron-builder.yml', 'utf8'))

test('the settings fit electron-builder’s schema, and ask for each installer with no need for admin rights', () => {
  const schema = JSON.parse(readFileSync('node_modules/app-builder-lib/scheme.json', 'utf8'))
  const validate = new Ajv({ strict: false }).compile(schema)
  expect(validate(config) ? [] : validate.errors).toEqual([])
  // The schema lets a misspelt target through.
  expect(config).toMatchObject({
    win: { target: [{ target: 'nsis' }, { target: 'portable' }] },
    mac: { target: [{ target: 'dmg' }] },
    linux: { target: ['AppImage', 'deb'] },
    // This one has a static runtime, so the AppImage needs no libfuse2.
    toolsets: { appimage: '1.0.3' },
    nsis: { perMachine: false },
    portable: { requestExecutionLevel: 'user' },
    fileAssociations: [{ ext: 'orblab' }],
    electronFuses: { runAsNode: false, grantFileProtocolExtraPrivileges: false, onlyLoadAppFromAsar: true },
  })
  const icon = readFileSync(config.icon)
  expect([icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([1024, 1024])
})

test('app.asar, packed offline, holds the app and nothing else', () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'electron/resources'), { recursive: true })
  writeFileSync(join(folder, 'electron/electron'), 'Stands in for the binary.')
  // Fuses can be flipped only in the real binary.
  const offline = {
    ...config,
    electronFuses: null,
    electronDist: join(folder, 'electron'),
    directories: { ...config.directories, output: join(folder, 'out') },
  }
  writeFileSync(join(folder, 'config.json'), JSON.stringify(offline))
  execFileSync(process.execPath, [
    toolPath('electron-builder', 'electron-builder'),
    '--linux',
    '--dir',
    '--x64',
    '--config',
    join(folder, 'config.json'),
  ])

  const resources = join(folder, 'out/linux-unpacked/resources')
  const asar = join(resources, 'app.asar')
  const files = listPackage(asar, { isPack: false })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.|LICENSE/.test(path))
  expect(files.sort()).toEqual([
    '/LICENSE',
    '/assets/icons/icon.png',
    '/dist/licences/main.txt',
    '/dist/licences/preload.txt',
    '/dist/licences/web.txt',
    '/dist/main/main.js',
    '/dist/preload/preload.cjs',
    '/dist/web/index.html',
    '/package.json',
  ])
  expect(readdirSync(resources)).not.toContain('app.asar.unpacked')
  expect(statSync(asar).size).toBeLessThan(12 * 1024 * 1024)

  const text = (path: string) => extractFile(asar, join(path)).toString()
  const manifest = JSON.parse(text('package.json'))
  expect(manifest).toMatchObject({ type: 'module', main: 'dist/main/main.js' })
  const imports = [...text(manifest.main).matchAll(/^import .* from "(?:node:)?(.+)";$/gm)].map(
    ([, name]) => name,
  )
  expect([...new Set(imports)].filter((name) => !builtinModules.includes(name))).toEqual(['electron'])
  expect(text('dist/preload/preload.cjs').match(/require\(.*?\)/g)).toEqual(['require("electron")'])
  expect(text('dist/web/index.html')).toContain('Content-Security-Policy')
})
