/** Saving on a real disk that answers with the errors that Node gives on Windows, and on which waiting takes no time. */

import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import { LessonFiles } from '../../../src-main/disk/lesson-files.ts'
import { scratchFolder } from '../scratch.ts'

const CALM = { now: 0, heldUntil: 0, isVirtual: false, allowsDeleting: true, roomInFile: Infinity }
const disk = vi.hoisted(() => ({}) as typeof CALM)
beforeEach(() => void Object.assign(disk, CALM))

vi.mock('node:timers/promises', () => ({ setTimeout: async (ms: number) => void (disk.now += ms) }))
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>()
  const fail = (code: string) => Promise.reject(Object.assign(new Error(code), { code }))
  const isHeld = (path: string) => path.endsWith('.orblab') && disk.now < disk.heldUntil
  return {
    ...real,
    realpath: (path) => (disk.isVirtual ? fail('EISDIR') : real.realpath(path)),
    rename: (from, to) => (isHeld(to) || !disk.allowsDeleting ? fail('EPERM') : real.rename(from, to)),
    rm: (path, options) => (disk.allowsDeleting ? real.rm(path, options) : fail('EPERM')),
    async open(path, flags) {
      if (isHeld(path)) return fail('EBUSY')
      const file = await real.open(path, flags)
      const write = file.write.bind(file)
      return Object.assign(file, {
        write: (bytes, from, length, at) =>
          at >= disk.roomInFile
            ? fail('ENOSPC')
            : write(bytes, from, Math.min(length, disk.roomInFile - at), at),
      })
    },
  }
})

function savingTo(old?: string) {
  const folder = scratchFolder()
  const path = join(folder, 'work.orblab')
  if (old !== undefined) writeFileSync(path, old)
  const dialogs = {
    askWhichFile: async () => path,
    askWhere: async () => path,
    askToReplace: async () => true,
  }
  const files = new LessonFiles(dialogs, folder, () => {})
  return {
    save: (text: string) => files.save(text, 'work', 'ask'),
    /** Any draft's text, and then the file's. */
    texts: () =>
      readdirSync(folder)
        .sort()
        .map((name) => readFileSync(join(folder, name), 'utf8')),
  }
}

test('a virtual drive takes a save', async () => {
  disk.isVirtual = true
  const { save, texts } = savingTo('old')
  expect([(await save('new')).outcome, texts()]).toEqual(['written', ['new']])
})

test('a file that a sync program holds for eight seconds is saved when it lets go', async () => {
  disk.heldUntil = 8000
  const { save, texts } = savingTo('old')
  expect([(await save('new')).outcome, texts()]).toEqual(['written', ['new']])
})

test('a file that stays held is said to be in use, and is left whole', async () => {
  disk.heldUntil = Infinity
  const { save, texts } = savingTo('old')
  expect(await save('new')).toMatchObject({ message: expect.stringMatching(/another program.* is using it/) })
  expect(texts()).toEqual(['old'])
})

test('a hand-in folder that allows no deleting takes each save, and keeps one empty draft', async () => {
  disk.allowsDeleting = false
  const { save, texts } = savingTo()
  for (const text of ['first', 'the second, by Zoë', 'third']) {
    expect([(await save(text)).outcome, texts()]).toEqual(['written', ['', text]])
  }
})

test('a hand-in folder that fills up keeps the old file whole', async () => {
  Object.assign(disk, { allowsDeleting: false, roomInFile: 5 })
  const { save, texts } = savingTo('old')
  expect(await save('a longer text')).toMatchObject({ message: expect.stringContaining('the disk is full') })
  expect(texts()).toEqual(['', 'old'])
})
