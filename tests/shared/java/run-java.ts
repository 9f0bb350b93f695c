import { runInThisContext } from 'node:vm'
import { checkBounce, reportOn } from '../../../src-shared/java/bounce/check.ts'
import { planBounceCheck } from '../../../src-shared/java/bounce/plan.ts'
import { loadParser } from '../../../src-shared/java/parse/parser.ts'
import { blankFilm } from '../../../src-shared/java/run/blank-film.ts'
import { runVirtually } from '../../../src-shared/java/run/virtual-run.ts'
import { translate } from '../../../src-shared/java/translate.ts'
import { inEnglish } from '../../../src-shared/words/say.ts'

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
    throw new Error(
      problems.map(({ file, line, message }) => `${file}:${line} ${inEnglish(message)}`).join('\n'),
    )
  return loaded(program)
}

const loaded = ({ code, lines }) => ({ factory: runInThisContext(code, 'sketch.js'), lines })

/** The report, in English. */
export async function checkedBounce(files, method, more = {}) {
  const readFile = (name) => files.find((file) => file.name === name)?.text
  const sources = files.filter(({ name }) => name.endsWith('.java'))
  const report = await reportOn(planBounceCheck(parse, sources), method, ({ program, plan }, request) =>
    checkBounce({ loaded: loaded(program), plan, args: [], readFile, ...more }, request),
  )
  return {
    ...report,
    summary: report.summary.map(inEnglish).join(' '),
    verdicts: report.verdicts?.map((each) => ({
      ...each,
      trial: inEnglish({ code: `bounce.trial.${each.trial}` }),
      remark: inEnglish(each.remark),
    })),
  }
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

/** The translator's problems, as they read in English. */
export const problemsOf = (files) =>
  translate(parse, files).problems.map((problem) => ({ ...problem, message: inEnglish(problem.message) }))
