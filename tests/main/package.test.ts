import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { DRIFT, folderWith, gifFacts, ROOT } from './cli/orblab.ts'

const home = folderWith({
  'package.json': '{ "type": "module" }',
  'drift.orblab': DRIFT,
  'Hello.java': 'class Hello { public static void main(String[] args) { System.out.println(7 / 2); } }',
  'measure.js': `
    import { readFileSync } from 'node:fs'
    import { exportPng, readLesson, Run } from 'orblab'
    const { lesson } = readLesson(readFileSync('drift.orblab'))
    const run = new Run(lesson.scene)
    run.seek(2)
    console.log(run.frame().x[0], String.fromCharCode(...(await exportPng(lesson)).slice(1, 4)))`,
})
const installed = join(home, 'node_modules/orblab')
const node = (...words) => execFileSync(process.execPath, words, { cwd: home, encoding: 'utf8' })

// Unpacked by hand, with only its declared dependencies beside it, so that the test needs no network.
beforeAll(() => {
  const pack = ['pack', '--ignore-scripts', '--json', '--pack-destination', home]
  const printed = execFileSync('npm', pack, {
    cwd: ROOT,
    encoding: 'utf8',
    shell: process.platform === 'win32',
  })
  const [{ filename }] = JSON.parse(printed.slice(printed.indexOf('[\n')))
  mkdirSync(installed, { recursive: true })
  execFileSync('tar', ['-xzf', join(home, filename), '-C', installed, '--strip-components=1'])
  for (const name of Object.keys(
    JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).dependencies,
  )) {
    mkdirSync(dirname(join(home, 'node_modules', name)), { recursive: true })
    symlinkSync(join(ROOT, 'node_modules', name), join(home, 'node_modules', name), 'junction')
  }
})

test('the packed command and library work outside the checkout', () => {
  const command = join(installed, 'dist/cli/orblab.js')
  expect(node(command, 'export', 'drift.orblab', '--out', 'a.png')).toContain('Wrote a.png')
  expect(node('measure.js')).toBe('4 PNG\n')
})

test('the package carries the notices of its bundles', () => {
  for (const target of ['cli', 'lib', 'web'])
    expect(readFileSync(join(installed, `dist/licences/${target}.txt`), 'utf8')).toMatch(
      /^gifenc .*\(MIT\)$/m,
    )
})

test('the class exercise type-checks against the packed types, and writes its GIF', () => {
  cpSync(join(installed, 'assets/sketches/bouncing-orbs.ts'), join(home, 'sketch.ts'))
  const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')]
  node(
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    'sketch.ts',
    '--strict',
    '--module',
    'nodenext',
    ...types,
  )
  node('sketch.js', 'orbs.gif')
  expect(gifFacts(readFileSync(join(home, 'orbs.gif')))).toEqual({
    width: 512,
    frames: 250,
    seconds: 5,
    loops: true,
  })
})
