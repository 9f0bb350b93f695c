import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { toolPath } from '../../../scripts/project.mjs'
import { fileInArguments } from '../../../src-main/desktop/arguments.ts'
import { menuTemplate } from '../../../src-main/desktop/menu-template.ts'
import { COMMANDS } from '../../../src-shared/commands.ts'
import { menuEvent, type Choice } from '../../e2e/electron/menu-event.ts'

test('the file is found among the arguments, packaged or not', () => {
  const file = resolve('/home/my work.orblab')
  expect(fileInArguments(['orblab', '--flag', 'my work.orblab'], true, '/home')).toBe(file)
  expect(fileInArguments(['electron', '--inspect=0', '.', file], false, '/')).toBe(file)
  expect(fileInArguments(['orblab', pathToFileURL(file).href], true, '/')).toBe(file)
  expect(fileInArguments(['electron', '.'], false, '/')).toBeUndefined()
})

function menuFor(isMac: boolean) {
  const done: string[] = []
  const template = menuTemplate(
    { command: (id) => done.push(id), editText: (edit) => done.push(`text ${edit}`) },
    isMac,
  )
  const items = template.flatMap(({ submenu }) => (Array.isArray(submenu) ? submenu : []))
  const item = (id: string) => items.find((each) => each.id === id)!
  const choose = (id: string, how: Choice) => item(id).click!({} as never, undefined, menuEvent(how))
  return { done, items, item, choose }
}

test.each([true, false])('every command is in the menu once (macOS: %s)', (isMac) => {
  expect(
    menuFor(isMac)
      .items.flatMap(({ id }) => id ?? [])
      .sort(),
  ).toEqual(Object.keys(COMMANDS).sort())
})

test.each([true, false])('every command runs, however its item is chosen (macOS: %s)', (isMac) => {
  for (const how of ['mouse', 'touch', 'keyboard', 'screen reader'] as const) {
    const { done, choose } = menuFor(isMac)
    for (const id of Object.keys(COMMANDS)) choose(id, how)
    expect(done, how).toEqual(Object.keys(COMMANDS))
  }
})

test('no browser test cuts, copies or pastes with Control, which does none of them on macOS', () => {
  const specs = readdirSync('tests/e2e').filter((name) => name.endsWith('.spec.ts'))
  expect(specs.filter((name) => /Control\+[xcv]\b/i.test(readFileSync(`tests/e2e/${name}`, 'utf8')))).toEqual(
    [],
  )
})

test('the menu leaves the page its own keys', () => {
  expect(menuFor(false).item('playPause')).toMatchObject({ accelerator: 'Space', registerAccelerator: false })
  expect(menuFor(false).item('save')).toMatchObject({ accelerator: 'CmdOrCtrl+S', registerAccelerator: true })
  const mac = menuFor(true)
  expect(mac.item('playPause').accelerator).toBeUndefined()
  mac.choose('undo', 'Cmd shortcut')
  mac.choose('undo', 'mouse')
  mac.choose('save', 'Cmd shortcut')
  mac.choose('duplicate', 'Cmd shortcut')
  expect(mac.done).toEqual(['text undo', 'undo', 'save'])
  expect(
    mac.items.filter(({ role, accelerator }) => role === 'paste' || accelerator === 'CmdOrCtrl+V'),
  ).toHaveLength(1)
})

test('the stand-in fits Electron’s declarations', () => {
  const { status, stdout } = spawnSync(
    process.execPath,
    [toolPath('typescript', 'tsc'), '-p', 'tests/e2e/electron'],
    { encoding: 'utf8' },
  )
  expect([stdout, status]).toEqual(['', 0])
})
