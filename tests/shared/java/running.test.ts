import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SCENES } from './corpus.ts'
import { sceneToJava } from '../../../src-shared/java/from-scene/scene-to-java.ts'
import { mainWith, run } from './run-java.ts'

const SKETCHES = join(import.meta.dirname, '../../../assets/sketches')
const filesOf = (folder) =>
  readdirSync(join(SKETCHES, folder)).map((name) => ({
    name,
    text: readFileSync(join(SKETCHES, folder, name), 'utf8'),
  }))

test.each(readdirSync(SKETCHES).filter((name) => /^\d/.test(name)))(
  'the starter %s plays for its whole second',
  async (folder) => {
    expect(await run(filesOf(folder), { seconds: 1 })).toEqual({
      printed: '',
      status: 0,
      failure: undefined,
      milliseconds: 1000,
    })
  },
)

test('a scene’s program plays', async () => {
  expect(await run(sceneToJava(SCENES[0].lesson), { frames: 11 })).toMatchObject({
    status: 0,
    milliseconds: 170,
  })
})

test.each([
  ['StdDraw.circle(0, 0, Math.sqrt(-1));', '', /radius is NaN/, [4]],
  [
    '\nf(null);',
    'static void f(Main m) { m.toString(); }',
    /NullPointerException: Cannot call toString\(\)/,
    [2, 5],
  ],
  ['int[] a = {};\nint n = 1 +\na[0];', '', /Index 0 out of bounds for length 0/, [6]],
  ['new ArrayList<String>().get(0);', '', /IndexOutOfBoundsException/, [4]],
  ['double[][] a = new double[99999][99999];', '', /OutOfMemoryError/, [4]],
  [
    'Main a = null; while (true) { Main b = new Main(); b.next = a; a = b; }',
    'Main next; int[] load = new int[999];',
    /OutOfMemoryError/,
    [4],
  ],
  [
    'List<String> all = new ArrayList<>(); for (;;) all.add("x".repeat(999_999));',
    '',
    /OutOfMemoryError/,
    [4],
  ],
  ['StringBuilder b = new StringBuilder(); for (;;) b.append("0123456789");', '', /OutOfMemoryError/, [4]],
  ['String s = "x"; for (;;) s += s;', '', /OutOfMemoryError/, [4]],
  [
    'new Main(60);',
    'Main a, b; int[] load = new int[999]; Main(int n) { if (n > 0) { a = new Main(n - 1); b = new Main(n - 1); } }',
    /OutOfMemoryError/,
    [2],
  ],
  [
    'while (true) try { System.out.print("y".repeat(9999)); } catch (Throwable e) {}',
    '',
    /printed more than 16 MB/,
    [4],
  ],
  ['while (!StdDraw.isMousePressed()) {}', '', /waiting for the mouse or a key/, [4]],
])('%s ends with a message at its line', async (body, members, message, lines) => {
  const { failure } = await run(mainWith(body, members))
  expect(failure.message).toMatch(message)
  expect(failure.trace.map(({ line }) => line).slice(0, lines.length)).toEqual(lines)
})

test('garbage is not taken for runaway memory', async () => {
  const body =
    'long sum = 0; for (int i = 0; i < 600; i++) sum += new double[125_000].length; System.out.print(sum);'
  expect(await run(mainWith(body))).toMatchObject({ printed: '75000000', status: 0 })
})

test('the course’s classes and the desktop’s stand-ins behave as documented', async () => {
  const body = `var stack = new edu.princeton.cs.algs4.Stack<Integer>(); var queue = new edu.princeton.cs.algs4.Queue<Integer>(); MaxPQ<Integer> heap = new MaxPQ<>();
    for (int n : new int[] { 2, 3, 1 }) { stack.push(n); queue.enqueue(n); heap.insert(n); }
    StdOut.println(stack + "| " + queue + "| " + heap.delMax() + " " + new Point2D(0, 0).distanceTo(new Point2D(3, 4)) + " " + StdStats.stddev(new int[] { 1, 2, 3 }));
    javax.sound.sampled.AudioSystem.getClip().open(javax.sound.sampled.AudioSystem.getAudioInputStream(Main.class.getResource("/a.wav")));
    Object shape = 2.5; StdOut.println(switch (shape) { case Double d when d > 3 -> "large"; case Double d -> "small"; default -> "other"; });
    var a = new edu.princeton.cs.algs4.Particle(0, 0, 2, 0, 1, 1, null); var b = new edu.princeton.cs.algs4.Particle(6, 0, 0, 0, 1, 3, null);
    StdOut.print(a.timeToHit(b) + " "); a.move(2); a.bounceOff(b); StdOut.println(a.kineticEnergy() + " " + b.kineticEnergy());
    new Draw().show();`
  expect((await run(mainWith(body))).printed).toBe('1 3 2 | 2 3 1 | 3 5.0 1.0\nsmall\n2.0 0.5 1.5\n')
})

test('a list finds what it holds, wherever it starts in its array, and null too', async () => {
  const body = `LinkedList<String> list = new LinkedList<>(); list.add("b"); list.addFirst("a"); list.add("c"); list.removeLast();
    for (String each : new String[] { "a", "b", "c", null }) System.out.print(list.contains(each) + " ");
    list.add(null); System.out.print(list.contains(null) + " " + list.contains("d"));`
  expect((await run(mainWith(body))).printed).toBe('true true false false true false')
})
