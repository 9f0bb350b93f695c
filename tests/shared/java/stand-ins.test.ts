/** Where the library stands in for Java's. Each expected value is from JDK 17, with its input typed a line at a time. */

import { expect, test } from 'vitest'
import { mainWith, problemsOf, run } from './run-java.ts'

const TYPED = ['1 2\n', 'Ada\n', '3 left\n', 'xyz\n', '4 5\n', 'last\n']
const READER = 'new java.io.BufferedReader(new java.io.InputStreamReader(System.in))'

test.each([
  ['typed', TYPED],
  ['given all at once', [TYPED.join('')]],
])('each reader of the input keeps the rest of its own line, when that is %s', async (_, pieces) => {
  const body = `int n = new Scanner(System.in).nextInt(); String name = new Scanner(System.in).nextLine();
    Scanner kept = new Scanner(System.in); int m = kept.nextInt();
    int letter = ${READER}.read(); int k = StdIn.readInt(); String line = ${READER}.readLine();
    System.out.print(n + "|" + name + "|" + m + "|" + (char) letter + "|" + k + "|" + line + "|" + kept.nextLine() + "|" + StdIn.readInt());`
  const unread = [...pieces]
  const { printed } = await run(mainWith(body), { readInput: () => unread.shift() ?? null })
  expect(printed).toBe('1|Ada|3|x|4|last| left|5')
})

test('an English Locale can be made, and one that writes a comma is refused', async () => {
  const body = `Locale.setDefault(new Locale("en", "US"));
    System.out.print(String.format(new Locale("EN"), "%.1f ", 1.5) + new Locale("en", "us") + " " + Locale.UK + " " + Locale.US.equals(new Locale("en", "US")));
    new Locale("fr", "FR");`
  const { printed, failure } = await run(mainWith(body))
  expect(printed).toBe('1.5 en_US en_GB true')
  expect(failure.message).toMatch(/Orb Lab does not support the locale fr_FR/)
})

test.each([
  ['Thread t = Thread.currentThread();', ''],
  ['Number n = new java.util.concurrent.atomic.AtomicInteger();', ''],
  ['f(new java.util.concurrent.atomic.AtomicInteger());', 'static void f(Number n) {}'],
  ['java.io.OutputStreamWriter w = new java.io.FileWriter("a");', ''],
  ['for (Object o : java.nio.file.Path.of("a")) {}', ''],
  ['switch (java.util.concurrent.TimeUnit.SECONDS) { case DAYS: }', ''],
  ['', 'abstract class C implements java.nio.file.Path {}'],
  ['', 'abstract class R extends java.io.Reader {}'],
])('%s%s is good Java, and is not blamed', (body, members) => {
  expect(problemsOf(mainWith(body, members))).toMatchObject([
    { message: expect.stringMatching(/^Orb Lab does not support/) },
  ])
})

test.each([
  ['new String(new byte[1], 0, 1);', 'String(byte[], int, int)'],
  ['Arrays.binarySearch(new int[2], 0, 1, 5);', 'binarySearch(int[], int, int, int)'],
  ['new GregorianCalendar(Locale.US);', 'GregorianCalendar(Locale)'],
  ['Math.addExact(1L << 40, 1L);', 'addExact(long, long)'],
  ['StrictMath.multiplyExact(1L << 40, 2);', 'multiplyExact(long, int)'],
  ["Character.toString('a' + 1);", 'toString(int)'],
  ['Character.digit(55, 10);', 'digit(int, int)'],
  ['StdRandom.uniform(1L << 40);', 'uniform(long)'],
])('%s is a form that the library lacks, and is neither blamed nor told to cast', (body, form) => {
  expect(problemsOf(mainWith(body))).toMatchObject([
    { message: expect.stringContaining(`${form} does not exist, or Orb Lab does not support it.`) },
  ])
})

test('a path is made from a first part and an array of the rest', async () => {
  const body = `String[] rest = {"b", "c.txt"};
    System.out.print(java.nio.file.Paths.get("a", rest) + " " + java.nio.file.Path.of("a", new String[0]) + " " + java.nio.file.Path.of("a", "b"));`
  expect((await run(mainWith(body))).printed).toBe('a/b/c.txt a a/b')
})

test('drawing a picture that the sketch saved is refused, though an older file has its name', async () => {
  const body = `StdDraw.picture(0, 0, "track.png"); StdDraw.save("track.png"); StdDraw.picture(0, 0, "car.png");
    System.out.print("drawn"); StdDraw.picture(0, 0, "track.png");`
  const { printed, failure } = await run(mainWith(body))
  expect(printed).toMatch(/did not write track.png.*\ndrawn$/)
  expect(failure.message).toMatch(
    /Orb Lab does not support drawing track.png, a picture that the sketch itself saved/,
  )
})

test('seeded chance, a SET and a RectHV print what the textbook’s library printed on JDK 17', async () => {
  const body = `StdRandom.setSeed(5);
    for (int i = 0; i < 12; i++) System.out.print(StdRandom.discrete(new int[] {2, 3, 5}));
    System.out.print(" " + StdRandom.uniformInt(1000));
    SET<Integer> set = new SET<>(); System.out.print(" " + set); set.add(2); set.add(1);
    System.out.print(set + " " + new RectHV(0, 0, 1, 2).equals(new RectHV(0, 0, 1, 2)));`
  expect((await run(mainWith(body))).printed).toBe('211122101001 747 {  }{ 1, 2 } true')
})

test.each([
  'discrete(new double[] {0.1, 0.2})',
  'discrete(new double[] {2, -1})',
  'discrete(new int[] {0, 0})',
  'geometric(1.5)',
  'poisson(0)',
])('StdRandom.%s is an error, as in the textbook’s library', async (call) => {
  expect((await run(mainWith(`StdRandom.${call};`))).failure.message).toContain('IllegalArgumentException')
})

test('a resource’s address starts with file: and ends with its name, as programs that cut it up expect', async () => {
  const { printed } = await run(mainWith('System.out.print(Main.class.getResource("/sun.gif"));'))
  expect(printed).toMatch(/^file:\/.+\/sun\.gif$/)
})

test('the course’s particles meet when their gap has closed, and never if they already overlap', async () => {
  const at = (x, vx) => `new Particle(${x}, 0.5, ${vx}, 0, 0.125, 1, StdDraw.RED)`
  const body = [0.75, 0.375].map((x) => `System.out.println(${at(0.25, 0.125)}.timeToHit(${at(x, 0)}));`)
  expect((await run(mainWith(body.join(' ')))).printed).toBe('2.0\nInfinity\n')
})
