import { afterEach, expect, test } from 'vitest'
import { translate } from '../../../src-shared/java/translate.ts'
import { chooseLanguage, say } from '../../../src-shared/words/say.ts'
import { mainWith, parse, run } from './run-java.ts'

afterEach(() => chooseLanguage({ tag: 'en-GB', catalogue: {} }))

test('problems, advice and refusals are translated, and Java’s own exceptions are not', async () => {
  const catalogue = {
    'java.variable.unknown': '{name} est inconnu.',
    'java.advice.didYouMean': 'Peut-être {name} ?',
    'java.thrown.byZero': 'Pas par zéro.',
    'java.library.locale': '{value} manque',
  }
  chooseLanguage({ tag: 'fr', catalogue })
  const [problem] = translate(parse, mainWith('int radius = 1; radus++;')).problems
  expect(say(problem.message)).toBe('radus est inconnu. Peut-être radius ?')
  const { failure } = await run(mainWith('int n = 1 / args.length;'))
  expect([failure.message, say(failure.advice)]).toEqual([
    'java.lang.ArithmeticException: / by zero',
    'Pas par zéro.',
  ])
  expect((await run(mainWith('new Locale("fr");'))).failure.message).toBe(
    'java.lang.UnsupportedOperationException: fr manque',
  )
})
