import { expose } from 'comlink'
import { bounceHarness, HARNESS } from '../../src-shared/java/bounce-check.ts'
import type { Translated } from '../../src-shared/java/emit/program.ts'
import { loadParser } from '../../src-shared/java/parse/parser.ts'
import type { SourceFile } from '../../src-shared/java/problem.ts'
import { translate, type Translation } from '../../src-shared/java/translate.ts'

const translator = {
  async translate(files: readonly SourceFile[], main: string | undefined): Promise<Translation> {
    return translate(await loadParser(), files, { main })
  },

  async bounceCheck(
    files: readonly SourceFile[],
  ): Promise<{ program: Translated; method: string } | { refusal: string }> {
    const parse = await loadParser()
    const harness = bounceHarness(parse, files)
    if ('refusal' in harness) return harness
    const { program, problems } = translate(parse, [...files, harness.file], {
      main: HARNESS,
      trusted: harness.file.name,
    })
    if (program) return { program, method: harness.method }
    const [{ file, line, message }] = problems
    return {
      refusal: `${file === harness.file.name ? `${harness.method} could not be tried.` : `First mend line ${line} of ${file}.`} ${message}`,
    }
  },
}

export type Translator = typeof translator

expose(translator)
