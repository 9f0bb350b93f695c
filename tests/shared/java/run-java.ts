import { runInThisContext } from 'node:vm'
import { loadParser } from '../../../src-shared/java/parse/parser.ts'
import { blankFilm } from '../../../src-shared/java/run/blank-film.ts'
import { runVirtually } from '../../../src-shared/java/run/virtual-run.ts'
import { translate } from '../../../src-shared/java/translate.ts'

export const parse = await loadParser()
export const FILM = blankFilm(() => ({ width: 1, height: 1 }))

/** A file whose line 2 is `members` and whose line 4 starts `body`. */
export function mainWith(body, members = '') {
  return [
    {
      name: 'Main.java',
      text: `import java.util.*; class Main {\n${members}\npublic static void main(String[] args) {\n${body}\n} }`,
    },
  ]
}

export function load(files, options = {}) {
  const { program, problems } = translate(
    parse,
    files.filter(({ name }) => name.endsWith('.java')),
    options,
  )
  if (!program)
    throw new Error(problems.map(({ file, line, message }) => `${file}:${line} ${message}`).join('\n'))
  return { factory: runInThisContext(program.code, 'sketch.js'), lines: program.lines }
}

export async function run(files, options = {}) {
  let printed = ''
  const readFile = (name) => files.find((file) => file.name === name)?.text
  const ending = await runVirtually(load(files, options), {
    args: [],
    film: FILM,
    write: (text) => (printed += text),
    readInput: () => null,
    readFile,
    ...options,
  })
  return { printed, ...ending }
}
