import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GifReader } from 'omggif'
import { expect, test } from 'vitest'
import { folderWith, gifFacts, orblab } from './orblab.ts'

const main = (body) =>
  `public class Main {\npublic static void main(String[] args) throws Exception {\n${body}\n} }`

test('passes arguments and input, finds a class beside, and stops after --frames', () => {
  const folder = folderWith({
    'Main.java': main(
      'int n = StdIn.readInt(); while (true) { StdOut.println(Orb.name(args[1]) + n++); StdDraw.show(20); }',
    ),
    'Orb.java': Buffer.from('// café\r\nclass Orb { static String name(String s) { return s; } }', 'latin1'),
  })
  expect(orblab(folder, 'java Main.java --frames 3 -- a --b', '7')).toMatchObject({
    stdout: '--b7\n--b8\n--b9\n',
    stderr: '',
    status: 0,
  })
})

test('--out writes each shown frame for as long as it was shown', () => {
  const loop =
    'StdDraw.setCanvasSize(100, 50); StdDraw.enableDoubleBuffering(); for (int i = 0; ; i++) { StdDraw.clear(i % 2 == 0 ? StdDraw.RED : StdDraw.BLUE); StdDraw.show(); StdDraw.pause(40); }'
  const folder = folderWith({ 'Main.java': main(loop) })
  expect(orblab(folder, 'java Main.java --frames 10 --out clip.gif').status).toBe(0)
  const bytes = readFileSync(join(folder, 'clip.gif'))
  expect(gifFacts(bytes)).toEqual({ width: 100, frames: 10, seconds: 0.4, loops: true })
  const pixels = new Uint8Array(4 * 100 * 50)
  new GifReader(bytes).decodeAndBlitFrameRGBA(1, pixels)
  expect(Array.from(pixels.slice(0, 3))).toEqual([0, 0, 255])
})

test('a mistake names its file and line, and a file outside the program’s folder is out of reach', () => {
  const folder = folderWith({ 'outside.txt': 'private' })
  const inner = join(folder, 'sketch')
  mkdirSync(inner)
  writeFileSync(join(inner, 'Main.java'), main('int n = 1'))
  expect(orblab(inner, 'java Main.java')).toMatchObject({
    stderr: 'Main.java:3: error: A semicolon ; is missing here.\n',
    status: 1,
  })
  writeFileSync(join(inner, 'Main.java'), main('StdOut.print(new In("../outside.txt").readAll());'))
  expect(orblab(inner, 'java Main.java')).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(
      /^..\/outside.txt: warning: .* outside the working folder[^]*Could not open ..\/outside.txt\n\tat Main.java:3/,
    ),
    status: 1,
  })
})

test('a project folder is listed to its program, and only the files in use are spoken of', () => {
  const folder = folderWith({
    'Main.java': main(
      'for (var each : new java.io.File(".").listFiles()) System.out.println(each.getName());',
    ),
    'Window.java': 'class Window extends javax.swing.JFrame { boolean f(String s) { return s == "a"; } }',
    'data.txt': '',
  })
  mkdirSync(join(folder, '.idea'))
  writeFileSync(join(folder, '.idea', 'Main.java'), '#parse("Header") public class ${NAME} {')
  expect(orblab(folder, 'java .')).toMatchObject({
    stdout: 'Main.java\nWindow.java\ndata.txt\n',
    stderr: '',
    status: 0,
  })
})

test('finds a class in its package’s folder, as javac does', () => {
  const folder = folderWith({
    'Main.java': `import shapes.Box;\n${main('System.out.println(new Box().n);')}`,
  })
  mkdirSync(join(folder, 'shapes'))
  mkdirSync(join(folder, 'maths', 'whole'), { recursive: true })
  writeFileSync(
    join(folder, 'shapes', 'Box.java'),
    'package shapes; import maths.whole.*; public class Box { public int n = One.N; }',
  )
  writeFileSync(
    join(folder, 'maths', 'whole', 'One.java'),
    'package maths.whole; public class One { public static int N = 1; }',
  )
  expect(orblab(folder, 'java Main.java')).toMatchObject({ stdout: '1\n', stderr: '', status: 0 })
})

test('an imported class is not hidden by a namesake beside the main file', () => {
  const stdDrawWithRed = (red) =>
    `import java.awt.Color; public class StdDraw { public static final Color RED = new Color(${red}, 0, 0); }`
  const folder = folderWith({
    'Main.java': `import lib.Box;\nimport lib.StdDraw;\n${main('System.out.println(Box.N + " " + StdDraw.RED.getRed());')}`,
    'Box.java': 'public class Box { public static int N = 1; }',
    'StdDraw.java': stdDrawWithRed(100),
  })
  mkdirSync(join(folder, 'lib'))
  writeFileSync(join(folder, 'lib', 'Box.java'), 'package lib; public class Box { public static int N = 2; }')
  writeFileSync(join(folder, 'lib', 'StdDraw.java'), `package lib; ${stdDrawWithRed(200)}`)
  expect(orblab(folder, 'java Main.java')).toMatchObject({ stdout: '2 200\n', stderr: '', status: 0 })
})

test('a comment or a string that mentions a class does not hide that class’s file', () => {
  const folder = folderWith({
    'Main.java': `// Tries class Box out.\n${main('System.out.println("class Box " + Box.N);')}`,
    'Box.java': 'public class Box { static int N = 1; }',
  })
  expect(orblab(folder, 'java Main.java')).toMatchObject({ stdout: 'class Box 1\n', stderr: '', status: 0 })
})

test('a path from another computer finds the file here that shares most of its end', () => {
  const paths = ['/data/sun.txt', 'C:\\\\Work\\\\Data\\\\SUN.txt', '/home/work/sun.txt']
  const reads = paths.map((path) => `StdOut.print(new In("${path}").readAll());`)
  const folder = folderWith({ 'Main.java': main(reads.join(' ')), 'sun.txt': 'cold' })
  mkdirSync(join(folder, 'data'))
  writeFileSync(join(folder, 'data/sun.txt'), 'hot ')
  expect(orblab(folder, 'java Main.java')).toMatchObject({ stdout: 'hot hot cold', stderr: '', status: 0 })
})
