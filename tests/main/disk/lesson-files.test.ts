import { copyFileSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LessonFiles } from '../../../src-main/disk/lesson-files.ts'
import { RecentList } from '../../../src-main/disk/recent-list.ts'
import { RecoveryFolder } from '../../../src-main/disk/recovery-folder.ts'
import { readLesson } from '../../../src-shared/lesson/files/read.ts'
import { scratchFolder } from '../scratch.ts'

function setUp(chosen?: string) {
  const folder = scratchFolder()
  const suggested: string[] = []
  const askWhere = async (path: string) => (suggested.push(path), chosen && join(folder, chosen))
  const files = new LessonFiles(
    { askWhichFile: async () => undefined, askWhere, askToReplace: async () => false },
    folder,
    () => {},
  )
  const path = join(folder, 'a.orblab')
  writeFileSync(path, 'old')
  return { folder, files, path, suggested }
}

test('a change of the same size and time is noticed, and a mere touch is not', async () => {
  const { files, path } = setUp()
  utimesSync(path, 5, 5)
  files.adopt((await files.offer(path)).ticket, true)
  writeFileSync(path, 'new')
  utimesSync(path, 5, 5)
  expect(await files.save('mine', 'a', 'same')).toEqual({ outcome: 'changed', name: 'a.orblab' })
  expect(readFileSync(path, 'utf8')).toBe('new')
  await files.save('mine', 'a', 'overwrite')
  utimesSync(path, 9, 9)
  expect(await files.save('mine again', 'a', 'same')).toEqual({ outcome: 'written', name: 'a.orblab' })
})

test('adding the extension never replaces a file unasked', async () => {
  const { files, path } = setUp('a')
  expect(await files.save('mine', 'a', 'ask')).toEqual({ outcome: 'cancelled' })
  expect(readFileSync(path, 'utf8')).toBe('old')
})

test('a title cannot steer where the dialog opens', async () => {
  const { files, folder, suggested } = setUp()
  await files.save('', '../../up: 1/2', 'same')
  expect(suggested).toEqual([join(folder, 'up 1 2.orblab')])
})

test('a save that ends after another lesson has opened does not become that lesson’s file', async () => {
  const { files } = setUp('b.orblab')
  const saving = files.save('first', 'b', 'ask')
  files.forget()
  expect([(await saving).outcome, files.path]).toEqual(['written', undefined])
})

test('a folder and a huge file are refused by name', async () => {
  const { files, folder, path } = setUp()
  await expect(files.offer(folder)).rejects.toThrow('cannot be opened: it is a folder.')
  truncateSync(path, 100 * 1024 * 1024)
  await expect(files.offer(path)).rejects.toThrow(
    'a.orblab cannot be opened. The file is 100 MB, which is over the limit of 64 MB.',
  )
})

test('two windows keep separate copies, and the last copy asked for is the one kept', async () => {
  const folder = scratchFolder()
  const [one, two] = [new RecoveryFolder(folder), new RecoveryFolder(folder)]
  void one.keep({ name: 'one', time: 1, text: 'x'.repeat(2e6) })
  await Promise.all([
    one.keep({ name: 'one', time: 2, text: 'last' }),
    two.keep({ name: 'two', time: 3, text: '' }),
  ])
  const later = new RecoveryFolder(folder)
  const left = await later.left()
  expect(left.map(({ name }) => name)).toEqual(['two', 'one'])
  expect((await later.read(left[1].id)).text).toBe('last')
  await two.keep(undefined)
  expect(await later.left()).toEqual([left[1]])
})

test('a copy left by format version 1 is offered back, beside one that is damaged', async () => {
  const folder = scratchFolder()
  const id = '3b241101-e2bb-4255-8caf-4136c566a962'
  copyFileSync('tests/fixtures/version-1.recovery.json', join(folder, `${id}.json`))
  writeFileSync(join(folder, '4b241101-e2bb-4255-8caf-4136c566a962.json'), '{"na')
  const recovery = new RecoveryFolder(folder)
  expect(await recovery.left()).toEqual([{ id, name: 'homework.orblab', time: 1790000000000 }])
  expect(readLesson((await recovery.read(id)).text).lesson.scene).toMatchObject({
    restitution: 0.25,
    orbs: [{ x: 2, vx: 2 }],
  })
})

test('the recent list keeps the newest ten, once each, and survives a damaged file', async () => {
  const file = join(scratchFolder(), 'recent.json')
  writeFileSync(file, '[1,')
  const recent = new RecentList(file)
  await Promise.all('abcdefghijkle'.split('').map((name) => recent.add(`/work/${name}`)))
  const list = await new RecentList(file).list()
  expect(list.map(({ name }) => name).join('')).toBe('elkjihgfdc')
  expect(await recent.pathOf(list[1].id)).toBe('/work/l')
  await recent.clear()
  expect(await recent.list()).toEqual([])
})
