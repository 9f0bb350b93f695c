import { expect, test } from 'vitest'
import { problemsOf, run } from './run-java.ts'

const ALGS4 = 'edu.princeton.cs.algs4'
const fileIn = (folder, name, text) => ({
  name: `${folder && `${folder}/`}${name}.java`,
  text: `${folder && `package ${folder};`} ${text}`,
})
/** Its GREEN has this much red. The textbook's has none. */
const copyIn = (folder, red) =>
  fileIn(
    folder,
    'StdDraw',
    `import java.awt.Color; public class StdDraw { public static final Color GREEN = new Color(${red}, 255, 0); }`,
  )
const mainIn = (folder, imports, value, more = '') =>
  fileIn(
    folder,
    'Main',
    `${imports}\npublic class Main { public static void main(String[] args) { System.out.print(${value}); } } ${more}`,
  )
const RED = 'StdDraw.GREEN.getRed()'
const namesake = (folder) =>
  fileIn(folder, 'Queue', 'public class Queue<T> { public int size() { return 7; } }')
const SIZE = 'new Queue<String>().size()'

// Each result is what JDK 17 printed, with the textbook's library on its class path.
// prettier-ignore
const CASES = [
  ['a copy beside it', '1', mainIn('', '', RED), copyIn('', 1)],
  ['an import by name, over a copy beside it', '0', mainIn('', `import ${ALGS4}.StdDraw;`, RED), copyIn('', 1)],
  ['a static import, over a copy beside it', '0', mainIn('', `import static ${ALGS4}.StdDraw.*;`, 'GREEN.getRed()'), copyIn('', 1)],
  ['a full name, over a copy beside it', '0', mainIn('', '', `${ALGS4}.${RED}`), copyIn('', 1)],
  ['a copy beside it, over a star', '1', mainIn('', `import ${ALGS4}.*;`, RED), copyIn('', 1)],
  ['a star, over a copy in another package', '0', mainIn('game', `import ${ALGS4}.*;`, RED), copyIn('old', 1)],
  ['the copy that is imported by name', '2', mainIn('', 'import lib.StdDraw;', RED), copyIn('', 1), copyIn('lib', 2)],
  ['the copy that is imported by a star', '2', mainIn('game', 'import lib.*;', RED), copyIn('old', 1), copyIn('lib', 2)],
  ['the copy that is imported statically', '2', mainIn('', 'import static lib.StdDraw.GREEN;', 'GREEN.getRed()'), copyIn('', 1), copyIn('lib', 2)],
  ['the copy in its own package', '2', mainIn('game', '', RED), copyIn('old', 1), copyIn('game', 2)],
  ['an import, whatever its own classes are called', '0', mainIn('', `import ${ALGS4}.StdDraw;`, RED, 'class Particle {}'), copyIn('', 1)],
  ['an import, whatever a comment says', '0', mainIn('', `import ${ALGS4}.StdDraw;`, `// not lib.\n${RED}`), copyIn('lib', 1)],
  ['a star, over a namesake in another package', '0', mainIn('game', `import ${ALGS4}.*;`, SIZE), namesake('old')],
  ['a namesake beside it, over a star', '7', mainIn('game', `import ${ALGS4}.*;`, SIZE), namesake('game')],
]

test.each(CASES)('a program uses %s', async (_, printed, ...files) => {
  expect(problemsOf(files)).toEqual([])
  expect((await run(files)).printed).toBe(printed)
})

test('files that use two different StdDraws get a warning', () => {
  const ball = (body) => fileIn('', 'Ball', `\n\nclass Ball { static int red() { return ${body}; } }`)
  const main = mainIn('', `import ${ALGS4}.StdDraw;`, `${RED} + Ball.red()`)
  expect(problemsOf([ball(RED), main, copyIn('', 1)])).toMatchObject([
    {
      file: 'Ball.java',
      line: 3,
      severity: 'warning',
      message: expect.stringMatching(/line 2 of Main.java/),
    },
  ])
  expect(problemsOf([ball('"StdDraw".length()'), main, copyIn('', 1)])).toEqual([])
})
