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

test('drawing a picture that the sketch saved is refused, though an older file has its name', async () => {
  const body = `StdDraw.picture(0, 0, "track.png"); StdDraw.save("track.png"); StdDraw.picture(0, 0, "car.png");
    System.out.print("drawn"); StdDraw.picture(0, 0, "track.png");`
  const { printed, failure } = await run(mainWith(body))
  expect(printed).toMatch(/did not write track.png.*\ndrawn$/)
  expect(failure.message).toMatch(
    /Orb Lab does not support drawing track.png, a picture that the sketch itself saved/,
  )
})
