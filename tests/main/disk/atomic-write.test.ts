import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { build } from 'vite'
import { beforeAll, describe, expect, test } from 'vitest'
import { writeAtomically } from '../../../src-main/disk/atomic-write.ts'
import { scratchFolder } from '../scratch.ts'

let saver: string

beforeAll(async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'orblab-'))
  const rolldownOptions = { output: { entryFileNames: 'saver.mjs' } }
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: 'tests/main/disk/saver.ts', outDir, rolldownOptions },
  })
  saver = join(outDir, 'saver.mjs')
  return () => rmSync(outDir, { recursive: true })
})

test('killed at 200 random moments, a save leaves the whole old file or the whole new one', async () => {
  const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 40 })), { seed: 7, numRuns: 200 })
  const whole = ['old', 'a'.repeat(700_000), 'b'.repeat(1_100_000)]
  const found: number[] = []
  let killedMidWrite = 0
  const killInTurn = async (folder: string) => {
    const path = join(folder, 'work.orblab')
    for (let delay = delays.pop(); delay !== undefined; delay = delays.pop()) {
      writeFileSync(path, 'old')
      const child = spawn(process.execPath, [saver, path, 'forever'])
      await once(child.stdout, 'data')
      await sleep(delay)
      child.kill('SIGKILL')
      await once(child, 'exit')
      found.push(whole.indexOf(readFileSync(path, 'utf8')))
      for (const draft of readdirSync(folder).filter((name) => name.endsWith('.tmp'))) {
        killedMidWrite++
        rmSync(join(folder, draft))
      }
    }
  }
  await Promise.all([1, 2, 3].map(() => killInTurn(scratchFolder())))
  expect(found).toHaveLength(200)
  expect(found).not.toContain(-1)
  expect(killedMidWrite).toBeGreaterThan(0)
}, 300_000)

describe.skipIf(process.platform === 'win32')(
  'a save that fails leaves the old file and nothing else',
  () => {
    function oldFileIn(folder: string) {
      const path = join(folder, 'work.orblab')
      writeFileSync(path, 'old')
      chmodSync(path, 0o666)
      chmodSync(folder, 0o777)
      return path
    }
    function expectFailure(path: string, reason: string, shellFirst = ':') {
      const args = ['-c', `${shellFirst}; exec "$@"`, 'sh', process.execPath, saver, path, 'once', '200000']
      expect(JSON.parse(execFileSync('sh', args, { encoding: 'utf8' }))).toEqual({
        outcome: 'failed',
        message: `work.orblab was not saved: ${reason}. Try saving it somewhere else.`,
      })
      expect([readFileSync(path, 'utf8'), readdirSync(join(path, '..'))]).toEqual(['old', ['work.orblab']])
    }

    test('on a full disk', ({ skip }) => {
      const folder = scratchFolder()
      skip(
        spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=64k', 'tmpfs', folder]).status !== 0,
        'cannot mount a small disk',
      )
      try {
        expectFailure(oldFileIn(folder), 'the disk is full')
      } finally {
        execFileSync('umount', [folder])
      }
    })

    test('when the write is cut off part way', () => {
      expectFailure(oldFileIn(scratchFolder()), 'it is too large for this disk', 'ulimit -f 64')
    })

    test.each(['folder', 'file'])('to a read-only %s', (which) => {
      const folder = scratchFolder()
      const path = oldFileIn(folder)
      chmodSync(which === 'file' ? path : folder, 0o555)
      expectFailure(path, 'you do not have permission, or it is read-only')
      chmodSync(folder, 0o777)
    })
  },
)

test.skipIf(process.getuid?.() !== 0)(
  'a file that may be written and not replaced is written in place',
  () => {
    const folder = scratchFolder()
    const path = join(folder, 'work.orblab')
    writeFileSync(path, 'the longer old text')
    chmodSync(path, 0o666)
    // In a sticky folder only a file's owner may replace it, and the saver runs as another user.
    chmodSync(folder, 0o1777)
    const printed = execFileSync(process.execPath, [saver, path, 'once', '3'], { encoding: 'utf8' })
    expect(JSON.parse(printed).outcome).toBe('written')
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['nnn', ['work.orblab']])
  },
)

test.skipIf(process.platform === 'win32')(
  'a save keeps the file’s permissions, and a link stays a link',
  async () => {
    const folder = scratchFolder()
    const [real, link] = [join(folder, 'real'), join(folder, 'link')]
    writeFileSync(real, 'old', { mode: 0o600 })
    symlinkSync(real, link)
    await writeAtomically(link, 'new')
    expect([
      readFileSync(real, 'utf8'),
      statSync(real).mode & 0o777,
      lstatSync(link).isSymbolicLink(),
    ]).toEqual(['new', 0o600, true])
  },
)

test('a save clears away old drafts, and not one that may be in use', async () => {
  const folder = scratchFolder()
  const [old, fresh] = ['.orblab-000000000000.tmp', '.orblab-111111111111.tmp']
  for (const name of [old, fresh, 'notes.tmp']) writeFileSync(join(folder, name), '')
  for (const name of [old, 'notes.tmp']) utimesSync(join(folder, name), 0, 0)
  await writeAtomically(join(folder, 'work'), 'new')
  expect(readdirSync(folder).sort()).toEqual([fresh, 'notes.tmp', 'work'])
})
