import { expose } from 'comlink'
import { planBounceCheck, type Planning } from '../../src-shared/java/bounce/plan.ts'
import { loadParser } from '../../src-shared/java/parse/parser.ts'
import type { SourceFile } from '../../src-shared/java/problem.ts'
import { translate, type Translation } from '../../src-shared/java/translate.ts'

const translator = {
  async translate(files: readonly SourceFile[], main: string | undefined): Promise<Translation> {
    return translate(await loadParser(), files, { main })
  },

  async planBounceCheck(files: readonly SourceFile[], main: string | undefined): Promise<Planning> {
    return planBounceCheck(await loadParser(), files, main)
  },
}

export type Translator = typeof translator

expose(translator)
