// Runs the tests' Java programs on a real JDK (17) and keeps what they print, so that the tests need none.
// npx tsx scripts/record-java.ts [NAME...]
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { FOLDER, PROGRAMS } from '../tests/shared/java/corpus.ts'

const asked = process.argv.slice(2)
const scratch = mkdtempSync(join(tmpdir(), 'orblab-java-'))
const input = readFileSync(join(FOLDER, 'input.txt'))
const course = ['StdDraw.java', 'Course.java'].map((name) => join(FOLDER, 'course', name))
const programs = PROGRAMS.filter(({ name }) => asked.length === 0 || asked.includes(name))

// Starting the compiler is slow, so programs whose classes have different names share it.
const batches = [
  programs.filter(({ main }) => main !== 'Main'),
  ...programs.filter(({ main }) => main === 'Main').map((program) => [program]),
]
for (const [index, batch] of batches.entries()) {
  const cwd = join(scratch, String(index))
  const files = batch.flatMap((program) => program.files)
  mkdirSync(cwd)
  for (const { name, text } of [...files, { name: 'input.txt', text: input }])
    writeFileSync(join(cwd, name), text)
  const sources = files.map(({ name }) => name).filter((name) => name.endsWith('.java'))
  execFileSync(
    'javac',
    ['-nowarn', '-sourcepath', '', '-encoding', 'UTF-8', '-d', '.', ...course, ...sources],
    {
      cwd,
      stdio: 'inherit',
    },
  )
  for (const { name, main, args } of batch) {
    const flags = ['-Dfile.encoding=UTF-8', '-Duser.language=en', '-Duser.country=US']
    const { stdout, stderr, status } = spawnSync('java', [...flags, main, ...args], {
      cwd,
      input,
      encoding: 'utf8',
    })
    const [, message, place] = /^Exception in thread "main" (.*)\n\tat .*\((.*)\)/.exec(stderr) ?? []
    writeFileSync(
      join(FOLDER, 'expected', `${name}.txt`),
      `${stdout}[status ${status}]${message ? ` ${message} at ${place}` : ''}\n`,
    )
  }
}
rmSync(scratch, { recursive: true })
