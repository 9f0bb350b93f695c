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

const ballAt = (name, size, heading = '') => ({
  name,
  text: `${heading} class Ball { int size${size} = ${size}; }`,
})
const startAt = (name, more = '', heading = '') => ({
  name,
  text: `${heading} public class Main { public static void main(String[] args) { System.out.print(new Ball().size1); } } ${more}`,
})

// JDK 17 prints 1 for each, when javac is given Main.java and the last file in Main's own folder.
// prettier-ignore
test.each([
  ['beside it, over one in a folder below', startAt('Main.java'), ballAt('A/Ball.java', 2), ballAt('Ball.java', 1)],
  ['beside it, over those above and next door', startAt('b/Main.java'), ballAt('Ball.java', 2), ballAt('a/Ball.java', 3), ballAt('b/Ball.java', 1)],
  ['beside it, whatever its file is called', startAt('Main.java'), ballAt('old/Ball.java', 2), ballAt('Parts.java', 1)],
  ['in the file of that name, over a spare copy', startAt('Main.java'), ballAt('Ball (1).java', 2), ballAt('Ball.java', 1)],
  ['in the file of that name in small letters', startAt('Main.java'), ballAt('Another.java', 2), ballAt('ball.java', 1)],
  ['of its own project, where two share a package', startAt('two/p/Main.java', '', 'package p;'), ballAt('one/p/Ball.java', 2, 'package p;'), ballAt('two/p/Ball.java', 1, 'package p;')],
  ['in its own file, when another class names it too', startAt('Main.java', 'class Ball { int size1 = 1; Bat bat; }'), ballAt('Ball.java', 2), { name: 'Bat.java', text: 'class Bat { int size = new Ball().size1; }' }],
])('among namesakes, a program uses the class %s', async (_, ...files) => {
  expect(problemsOf(files)).toEqual([])
  expect((await run(files)).printed).toBe('1')
})

test('namesakes with equal claims are an error, as in Java', () => {
  expect(problemsOf([startAt('Main.java'), ballAt('A.java', 1), ballAt('B.java', 1)])).toMatchObject([
    { file: 'B.java', severity: 'error', message: 'There is already a class called Ball.' },
  ])
})

test('a variable with the name of a file does not bring that file in', async () => {
  const main = mainIn('', '', 'Player.player', 'class Player { static int player = 3; }')
  expect((await run([main, fileIn('', 'player', 'class Player { int broken = ""; }')])).printed).toBe('3')
})
