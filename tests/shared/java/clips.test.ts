import { createCanvas } from '@napi-rs/canvas'
import { GifReader } from 'omggif'
import { expect, test } from 'vitest'
import { isCourseCopy } from '../../../src-shared/java/course-copies.ts'
import { GifFilm } from '../../../src-shared/java/run/gif-film.ts'
import { mainWith, problemsOf, run } from './run-java.ts'

const COLOURS = { '0,0,255': 'blue', '255,255,0': 'yellow', '255,255,255': 'white', '0,0,0': 'black' }

/** The colour of one pixel in each frame of a clip, and the clip's length in hundredths of a second. */
async function clipOf(files, [column, row], seconds = 0.4, picture) {
  const film = new GifFilm(
    (width, height) => createCanvas(width, height).getContext('2d'),
    () => picture,
  )
  const { milliseconds, failure } = await run(files, { film, seconds })
  expect(failure).toBeUndefined()
  const gif = new GifReader(film.finish(milliseconds, milliseconds >= 1000 * seconds))
  const pixels = new Uint8Array(4 * gif.width * gif.height)
  const frames = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels)
    const at = 4 * (row * gif.width + column)
    return { colour: COLOURS[pixels.slice(at, at + 3).join()], delay: gif.frameInfo(frame).delay }
  })
  return {
    colours: [...new Set(frames.map(({ colour }) => colour))],
    length: frames.reduce((sum, { delay }) => sum + delay, 0),
    width: gif.width,
  }
}

const SKY = 'StdDraw.clear(StdDraw.BLUE);'
const DOT = 'StdDraw.setPenColor(StdDraw.YELLOW); StdDraw.filledCircle(0.5 + k / 9000.0, 0.5, 0.3);'
const loopOf = (round, setUp = 'StdDraw.enableDoubleBuffering();') =>
  mainWith(`StdDraw.setCanvasSize(40, 40); ${setUp} for (int k = 0; ; k++) { ${round} }`)

test.each([
  ['a show before the dot', `${SKY} StdDraw.show(); ${DOT} StdDraw.show(); StdDraw.pause(10);`],
  ['a pause of 3 ms', `${SKY} StdDraw.show(); ${DOT} StdDraw.show(); StdDraw.pause(3);`],
  ['a show after the pause', `${DOT} StdDraw.show(); StdDraw.pause(25); ${SKY} StdDraw.show();`],
  ['a short pause on the sky', `${SKY} StdDraw.show(2); ${DOT} StdDraw.show(17);`],
  [
    'a show of no time',
    `${SKY} StdDraw.show(0); ${DOT} StdDraw.show(); System.nanoTime(); StdDraw.pause(10);`,
  ],
  ['a reading of the clock on the sky', `${SKY} StdDraw.show(); System.nanoTime(); ${DOT} StdDraw.show(10);`],
])('with %s, every frame holds the dot, which is on show for longest', async (_, round) => {
  expect(await clipOf(loopOf(round), [20, 20])).toMatchObject({
    colours: ['yellow'],
    length: expect.closeTo(40, -0.5),
  })
})

test.each([
  ['an extra show', 'StdDraw.show(); StdDraw.show(); StdDraw.pause(20);', 20],
  ['a reading after the show', 'StdDraw.show(); System.nanoTime(); StdDraw.pause(20);', 20],
  [
    'a pause for what is left of 5 ms',
    'long t = System.currentTimeMillis(); StdDraw.point(0, 0); StdDraw.show(); t = System.currentTimeMillis() - t; StdDraw.pause((int) Math.max(1, 5 - t));',
    5,
  ],
])('a loop with %s keeps its pace, to within a millisecond', async (_, round, each) => {
  const { milliseconds } = await run(mainWith(`for (int k = 0; k < 200; k++) { ${round} }`))
  expect(Math.abs(milliseconds / 200 - each)).toBeLessThan(1.1)
})

test.each([
  ['drawing', 'StdDraw.filledSquare(0.5, 0.5, 0.5);'],
  ['drawing a later frame', 'StdDraw.show(5); begun = System.currentTimeMillis(); StdDraw.point(0, 0);'],
  ['a sum', 'double sum = 0; for (int i = 0; i < 999999; i++) sum += i;'],
])('the clock moves during %s', async (_, work) => {
  const body = `long begun = System.currentTimeMillis(); ${work} System.out.print(System.currentTimeMillis() > begun);`
  expect((await run(mainWith(body))).printed).toBe('true')
})

test.each(['k++;', 'StdDraw.point(0, 0);'])(
  'a clip of a loop that only does %s ends with a message',
  async (round) => {
    const { failure } = await run(loopOf(round), { seconds: 1, patience: 0 })
    expect(failure.message).toMatch(/without showing a frame/)
  },
)

test.each(['for (int i = 0; i < 88200; i++) StdAudio.play(0.1);', 'StdAudio.play(new double[88200]);'])(
  '%s takes two seconds, at 44,100 samples a second',
  async (body) => {
    expect((await run(mainWith(body))).milliseconds).toBeCloseTo(2000)
  },
)

test('a later canvas keeps its shape in the clip', async () => {
  // 40 by 80 is halved to fit 40 by 40, so it spans columns 10 to 29. The square is far larger than its canvas.
  const files =
    mainWith(`StdDraw.setCanvasSize(40, 40); StdDraw.clear(); StdDraw.pause(100); StdDraw.pause(100);
    StdDraw.setCanvasSize(40, 80); StdDraw.filledSquare(0.5, 0.5, 9); StdDraw.pause(200);`)
  const lastColourAt = async (column) => (await clipOf(files, [column, 20])).colours.at(-1)
  expect(await Promise.all([9, 10, 29, 30].map(lastColourAt))).toEqual(['white', 'black', 'black', 'white'])
})

const oldCopy = (members) => ({ name: 'StdDraw.java', text: `public final class StdDraw {\n${members}\n}` })
const BORDER = oldCopy('// static final double BORDER = 0.2;\nprivate static final double BORDER = 0.05;')
const SET_UP =
  'private static void init() { image = new BufferedImage(width, height, 2); setXscale(); setYscale(); }'

test('a copy’s margin is kept, on the first scale and on later ones', async () => {
  // With a margin of 0.05 the canvas spans 1.1, so 0 is 0.05 / 1.1 of 512 pixels in: at 23.3.
  const block = [...mainWith('StdDraw.filledSquare(0.5, 0.5, 0.5);'), BORDER]
  expect([(await clipOf(block, [22, 256])).colours, (await clipOf(block, [24, 256])).colours]).toEqual([
    ['white'],
    ['black'],
  ])
  const undone =
    'double trim = 0.05 / 1.1; StdDraw.setScale(trim, 1 - trim); StdDraw.filledCircle(0.02, 0.5, 0.02);'
  expect((await clipOf([...mainWith(undone), BORDER], [1, 256])).colours).toEqual(['black'])
  expect(isCourseCopy(BORDER)).toBe(false)
  expect(
    isCourseCopy(
      oldCopy('// static final double BORDER = 0.05;\nprivate static final double BORDER = 0.00;'),
    ),
  ).toBe(true)
})

test('a copy’s size, its fresh start on a new canvas and its patience with NaN are kept', async () => {
  const body =
    'StdDraw.setScale(5, 6); StdDraw.setPenColor(StdDraw.BLUE); StdDraw.setCanvasSize(); StdDraw.point(0.0 / 0, 0); StdDraw.filledCircle(0.5, 0.5, 0.2);'
  const copy = oldCopy(`private static final int DEFAULT_SIZE = 60; ${SET_UP}`)
  expect(await clipOf([...mainWith(body), copy], [30, 30])).toMatchObject({ colours: ['black'], width: 60 })
})

test.each([
  ['Color.YELLOW', 'ffffff00'],
  ['java.awt.Color.lightGray', 'ffc0c0c0'],
  ['new Color(0, 128, 0)', 'ff008000'],
  ['new Color( 0x102030 )', 'ff102030'],
  ['new Color(1f, 0f, .2f, 0.4f)', '66ff0033'],
  ['Color.decode("#0a0b0c")', 'ff0a0b0c'],
  ['MOSS.darker()', 'ff004600'],
])('a copy’s GREEN of %s is %s', async (value, argb) => {
  const copy = oldCopy(`static final int LEVEL = 100;
    public static final Color MOSS = new Color(0, LEVEL, 0), GREEN = ${value};`)
  const files = [...mainWith('System.out.printf("%x", StdDraw.GREEN.getRGB());'), copy]
  expect(problemsOf(files)).toEqual([])
  expect((await run(files)).printed).toBe(argb)
})

const DEFAULTS = oldCopy(`public static final Color RED = Color.YELLOW;
  private static final Color DEFAULT_PEN_COLOR = RED;
  private static final Color DEFAULT_CLEAR_COLOR = Color.BLUE;
  private static final double DEFAULT_PEN_RADIUS = 0.1;
  private static final double DEFAULT_XMIN = -1.0, DEFAULT_YMIN = DEFAULT_XMIN;
  private static final Font DEFAULT_FONT = new Font("Serif", Font.BOLD, 20);
  ${SET_UP}`)

test.each([
  ['from the start', ''],
  [
    'on a new canvas',
    'StdDraw.setPenColor(0, 0, 0); StdDraw.setScale(5, 6); StdDraw.setCanvasSize(512, 512);',
  ],
  [
    'when they are put back',
    `StdDraw.clear(StdDraw.BLACK); StdDraw.setPenColor(0, 0, 0); StdDraw.setScale(5, 6); StdDraw.setPenRadius(0);
     StdDraw.clear(); StdDraw.setPenColor(); StdDraw.setScale(); StdDraw.setPenRadius();`,
  ],
])('a copy’s pen, background and scale hold %s', async (_, before) => {
  // The point is at the centre, and 51 pixels wide.
  const files = [...mainWith(`${before} StdDraw.point(0, 0);`), DEFAULTS]
  expect(problemsOf(files)).toEqual([])
  expect((await clipOf(files, [279, 256])).colours.at(-1)).toBe('yellow')
  expect((await clipOf(files, [284, 256])).colours.at(-1)).toBe('blue')
})

test('a copy that does not start afresh has its background on each canvas, and the usual first pen', async () => {
  const copy = oldCopy('private static final Color DEFAULT_BACKGROUND_COLOR = Color.BLUE;')
  const files = [...mainWith('StdDraw.setCanvasSize(40, 40); StdDraw.line(0, 0, 1, 0);'), copy]
  expect((await clipOf(files, [20, 20])).colours).toEqual(['blue'])
  const calls = []
  await run(files, { drew: (name) => calls.push(name) })
  expect(calls).toContain('line')
  expect(calls).not.toContain('setPenRadius')
})

test('a copy’s settings reach neither the next program nor one that uses Draw', async () => {
  const body = 'System.out.print(StdDraw.getFont().getSize() + " " + StdDraw.RED.getGreen());'
  expect((await run([...mainWith(body), DEFAULTS])).printed).toBe('20 255')
  expect((await run(mainWith(body))).printed).toBe('16 0')
  expect((await run([...mainWith('System.out.print(Draw.RED.getGreen());'), DEFAULTS])).printed).toBe('0')
})

test('a copy’s own width is kept, and its pen grows with its size', async () => {
  const copy = oldCopy(`static final int DEFAULT_SIZE = 100; static int width = 200, height = DEFAULT_SIZE;
    public static void setPenRadius(double r) { penRadius = r * DEFAULT_SIZE; }`)
  const files = [...mainWith('StdDraw.setPenRadius(0.2); StdDraw.point(0.5, 0.5);'), copy]
  expect(await clipOf(files, [108, 50])).toMatchObject({ colours: ['black'], width: 200 })
  expect((await clipOf(files, [112, 50])).colours).toEqual(['white'])
})

test.each([
  ['static void init() { image = new BufferedImage(1, 1, 2); setXscale();', '', 'yellow'],
  [
    'static void init() { image = new BufferedImage(1, 1, 2); setXscale();',
    'StdDraw.setCanvasSize();',
    'yellow',
  ],
  ['static {', '', 'yellow'],
  ['public static void setPenColor() {', 'StdDraw.setPenColor(0, 0, 0); StdDraw.setPenColor();', 'yellow'],
  [`${SET_UP} static {`, 'StdDraw.setCanvasSize();', 'black'],
])('a pen that is set in “%s” and then “%s” is %s', async (opening, before, colour) => {
  const copy = oldCopy(`${opening} setPenColor(new Color(255, 255, 0)); }`)
  const files = [...mainWith(`${before} StdDraw.filledCircle(0.5, 0.5, 0.1);`), copy]
  expect(problemsOf(files)).toEqual([])
  expect((await clipOf(files, [256, 256])).colours).toEqual([colour])
})

test('a value that cannot be read gets a warning at its line, and a colour does if it is used', () => {
  const copy = oldCopy(`public static final Color GREEN = Theme.green();
    public static final Color PINK = Theme.pink();
    public static final Color BOOK_RED = new Color(150, 35, 31);
    private static final Color DEFAULT_PEN_COLOR = GREEN;
    private static final double DEFAULT_XMAX = DEFAULT_XMAX;`)
  const problems = problemsOf([
    ...mainWith('StdDraw.clear(StdDraw.GREEN); StdDraw.clear(StdDraw.BOOK_RED);'),
    copy,
  ])
  expect(
    problems.map(({ line, severity, message }) => `${line} ${severity} ${/its own (\w+)/.exec(message)[1]}`),
  ).toEqual(['2 warning GREEN', '5 warning DEFAULT_PEN_COLOR', '6 warning DEFAULT_XMAX'])
})

test.each([
  ['', 'setPenColor(Theme.ink())', true],
  ['', 'setXscale(0, width)', true],
  ['if (isDark)', 'clear(Color.BLACK)', true],
  ['if (isDark) { count++;', 'clear(Color.BLACK)', true],
  ['', 'setPenColor(Color.BLACK)', false],
  ['', 'setXscale(0.0, DEFAULT_XMAX)', false],
  ['', 'setFont(DEFAULT_FONT)', false],
])('a copy that sets itself up with %s %s is warned of: %s', (before, call, differs) => {
  for (const opening of [
    'static void init() { image = new BufferedImage(1, 1, 2);',
    'public static void clear() {',
  ]) {
    const copy = oldCopy(`${opening} ${before}\n${call}; }\nstatic void check(double x) { Double.isNaN(x); }`)
    const warning = { file: copy.name, line: 3, severity: 'warning', message: expect.stringContaining(call) }
    expect(problemsOf([...mainWith('StdDraw.show();'), copy])).toMatchObject(differs ? [warning] : [])
    expect(isCourseCopy(copy)).toBe(!differs)
  }
})

test('a copy that turns double buffering on as it starts shows nothing until it is told to', async () => {
  const copy = {
    name: 'StdDraw.java',
    text: 'class StdDraw { static void init() { image = new BufferedImage(1, 1, 1); StdDraw.enableDoubleBuffering(); } }',
  }
  const files = loopOf(`${SKY} StdDraw.show(); ${DOT} StdDraw.pause(20);`, '')
  expect((await clipOf(files, [20, 20])).colours).toEqual(['yellow'])
  expect((await clipOf([...files, copy], [20, 20])).colours).toEqual(['blue'])
})

test('a program that waits for its player is filmed in few rounds, and its clock still runs', async () => {
  const body = `long start = System.currentTimeMillis(); int rounds = 0;
    for (; rounds % 1000 > 0 || System.currentTimeMillis() - start < 20_000; rounds++) StdDraw.isMousePressed();
    System.out.print(rounds);`
  const { printed, milliseconds } = await run(mainWith(body), { seconds: 30 })
  expect(Number(printed)).toBeLessThan(300_000)
  expect(milliseconds).toBeCloseTo(20_000, -2.5)
})

// The picture is 8 by 4 pixels, blue on the left and yellow on the right. It is drawn at the middle of a canvas of 40 by 40.
test.each([
  ['32, 0', [6, 14], 'blue'],
  ['32, 0', [6, 10], 'white'],
  ['0, 16', [33, 26], 'yellow'],
  ['0, 0', [17, 20], 'blue'],
  ['0, 0', [14, 20], 'white'],
  ['-32, 16', [6, 20], 'yellow'],
  ['32, -16', [6, 20], 'blue'],
])('a PennDraw picture of size %s is, at %j, %s', async (size, place, colour) => {
  const picture = createCanvas(8, 4)
  const context = picture.getContext('2d')
  for (const [left, fillStyle] of [
    [0, '#00f'],
    [4, '#ff0'],
  ])
    Object.assign(context, { fillStyle }).fillRect(left, 0, 4, 4)
  const files = mainWith(`PennDraw.setCanvasSize(40, 40); PennDraw.picture(0.5, 0.5, "a.png", ${size});`)
  expect((await clipOf(files, place, 0.4, picture)).colours).toEqual([colour])
})

// Each is what the current StdDraw and Draw drew on JDK 17, with a yellow pen 20 pixels wide set before the canvas.
test.each([
  ['StdDraw', 'point(0.5, 0.5)', [26, 20], 'black'],
  ['StdDraw', 'line(0, 0.5, 1, 0.5)', [20, 26], 'white'],
  ['draw', 'point(0.5, 0.5)', [26, 20], 'yellow'],
  ['draw', 'line(0, 0.5, 1, 0.5)', [20, 26], 'white'],
])('on a new canvas, %s.%s leaves %j %s', async (pad, mark, place, colour) => {
  const calls = ['setPenColor(StdDraw.YELLOW)', 'setPenRadius(0.04)', 'setCanvasSize(40, 40)', mark]
  const body = `Draw draw = new Draw(); ${calls.map((call) => `${pad}.${call};`).join(' ')}`
  expect((await clipOf(mainWith(body), place)).colours).toEqual([colour])
})
