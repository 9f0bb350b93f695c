import { expect, test } from 'vitest'
import { FILM, mainWith, problemsOf, run } from './run-java.ts'

/** Runs `body`, and keeps the numbers given to each call of the surface's `method`, which are in pixels. */
async function callsOf(method, body) {
  const calls = []
  const open = (width, height) =>
    Object.assign(FILM.open(width, height), {
      [method]: (...args) => calls.push(args.filter((each) => typeof each === 'number')),
    })
  expect((await run(mainWith(body), { film: { ...FILM, open } })).failure).toBeUndefined()
  return calls
}

test('PennDraw advances at its frame rate, and stands in for the folder’s copy', async () => {
  const copy = { name: 'PennDraw.java', text: 'class PennDraw extends javax.swing.JFrame {}' }
  const body = `PennDraw.enableAnimation(25); PennDraw.advance(); long start = System.currentTimeMillis();
    for (int i = 0; i < 10; i++) { PennDraw.clear(1, 2, 3); PennDraw.filledPolygon(0, 0, 1, 0, 1, 1); PennDraw.advance(); }
    PennDraw.setFontSize(30); PennDraw.setFontBold();
    System.out.print(System.currentTimeMillis() - start + " " + PennDraw.getFont().getSize() + " " + PennDraw.getFont().isBold());`
  expect((await run([...mainWith(body), copy])).printed).toBe('400 30 true')
})

test('PennDraw sizes a picture in pixels, whatever the scale', async () => {
  const body = `PennDraw.setCanvasSize(400, 200); PennDraw.setScale(-8, 8); PennDraw.picture(0, 0, "a.png", 50, 100);`
  expect((await callsOf('picture', body))[0].slice(0, 4)).toEqual([200, 100, 50, 100])
})

test('PennDraw turns shapes as they are seen, and cuts pies anticlockwise', async () => {
  const outlines = []
  const keep = (xs, ys) => outlines.push(Array.from(xs, (x, i) => [Math.round(x), Math.round(ys[i])]))
  const open = (width, height) => Object.assign(FILM.open(width, height), { polygon: keep })
  const body = `PennDraw.setCanvasSize(400, 200); PennDraw.filledRectangle(0.5, 0.5, 0.1, 0.1, 90); PennDraw.pie(0.5, 0.5, 0.25, 270, 0);`
  await run(mainWith(body), { film: { ...FILM, open } })
  // 80 by 40 pixels, stood on end.
  expect(outlines[0].flat()).toEqual([220, 140, 220, 60, 180, 60, 180, 140])
  expect([0, 60, 120, 121].flatMap((i) => outlines[1][i])).toEqual([200, 150, 271, 135, 300, 100, 200, 100])
})

test('an unimported Particle is the course’s only where collisions are predicted', async () => {
  const body = `Particle a = new Particle(0, 0, 2, 0, 1, 1, null), b = new Particle(6, 0, 0, 0, 1, 1, null);`
  expect((await run(mainWith(`${body} System.out.print(a.timeToHit(b));`))).printed).toBe('2.0')
  expect(problemsOf(mainWith(body))[0].message).toMatch(/no class called Particle.*add its file/)
})

test('StdStats plots with a margin of one place on each side', async () => {
  const body = 'StdStats.plotLines(new double[] { 0, 1, 0.5 });'
  expect(await callsOf('line', body)).toEqual([
    [128, 512, 256, 0],
    [256, 0, 384, 256],
  ])
})

test('rectangles, the screen, timing and logging', async () => {
  const body = `var box = new java.awt.Rectangle(1, 1, 9, 9); box.setSize(4, 2);
    System.out.println(box.getCenterX() + " " + box.getMaxY() + " " + box.intersects(4, 2, 5, 5) + " " + box.intersects(new java.awt.Rectangle(5, 1, 1, 1)));
    var start = java.time.Instant.now(); StdDraw.pause(1500); var taken = java.time.Duration.between(start, java.time.Instant.now());
    System.out.println(taken.toMillis() + " " + taken.getSeconds() + " " + java.awt.Toolkit.getDefaultToolkit().getScreenSize().height);
    var log = java.util.logging.Logger.getLogger(Main.class.getName());
    log.log(java.util.logging.Level.FINE, "unseen"); log.log(java.util.logging.Level.SEVERE, null, new Exception("late"));`
  expect((await run(mainWith(body))).printed).toBe(
    '3.0 3.0 true false\n1500 1 768\nSEVERE: null\njava.lang.Exception: late\n',
  )
})

test('a missing nested class of the library is harmless in a method that nothing calls', () => {
  const text =
    'import java.awt.geom.*; class Main { void spare() { Line2D.Float p; } public static void main(String[] a) {} }'
  expect(problemsOf([{ name: 'Main.java', text }])).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/does not support Line2D.Float/) },
  ])
})

test('a saved file can be deleted, and the course’s older readers work', async () => {
  const body = `var file = new java.io.File("best.txt"); java.nio.file.Files.writeString(file.toPath(), "3 4");
    System.out.print(In.readInts("best.txt")[1] + " " + file.delete() + " " + file.exists() + " " + file.delete());`
  expect((await run(mainWith(body))).printed).toMatch(/\n4 true false false$/)
})

test('a Turtle walks the sides of a 3-4-5 triangle', async () => {
  const body = `StdDraw.setCanvasSize(100, 100); StdDraw.setScale(0, 10); Turtle turtle = new Turtle(1, 1, 0);
    turtle.goForward(4); turtle.turnLeft(90); turtle.goForward(3);
    turtle.turnLeft(90 + Math.toDegrees(Math.atan2(3, 4))); turtle.goForward(5);`
  expect((await callsOf('line', body)).map((call) => call.slice(0, 4).map(Math.round))).toEqual([
    [10, 90, 50, 90],
    [50, 90, 50, 60],
    [50, 60, 10, 90],
  ])
})

test('IndexMinPQ gives indices in the order of their latest keys', async () => {
  const body = `IndexMinPQ<Double> queue = new IndexMinPQ<>(7);
    for (int i = 0; i < 7; i++) queue.insert(i, 3.0 * i % 7);
    queue.decreaseKey(2, -1.0); queue.changeKey(0, 9.0); queue.delete(1);
    while (!queue.isEmpty()) System.out.print(queue.delMin());`
  expect((await run(mainWith(body))).printed).toBe('253640')
})

test.each([
  ['addListener', 'new Draw().addListener(null);'],
  ['nextGaussian', 'new Random().nextGaussian(0, 2);'],
  ['allOf', 'EnumSet.allOf(args[0].getClass());'],
])('%s is refused by name at its line', (name, body) => {
  expect(problemsOf(mainWith(body))).toMatchObject([
    { line: 4, message: expect.stringMatching(new RegExp(`(?=.*${name}).*Orb Lab`)) },
  ])
})

test('a clip opens with no sound file, and keeps its gain and its muting', async () => {
  const text = `import javax.sound.sampled.*; class Main { public static void main(String[] args) throws Exception {
    java.io.InputStream source = Main.class.getResourceAsStream("/hum.wav");
    Clip clip = AudioSystem.getClip(); clip.open(AudioSystem.getAudioInputStream(new java.io.BufferedInputStream(source)));
    ((FloatControl) clip.getControl(FloatControl.Type.MASTER_GAIN)).setValue(-12);
    BooleanControl mute = (BooleanControl) clip.getControl(BooleanControl.Type.MUTE); mute.setValue(true);
    System.out.print(((FloatControl) clip.getControl(FloatControl.Type.MASTER_GAIN)).getValue() + " " + mute.getValue());
    System.out.print(" " + Main.class.getResourceAsStream("/absent.txt")); } }`
  expect((await run([{ name: 'Main.java', text }])).printed).toBe('-12.0 true null')
})
