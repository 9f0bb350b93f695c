import { expect, test } from 'vitest'
import { isCourseCopy } from '../../../src-shared/java/course-copies.ts'
import { translate } from '../../../src-shared/java/translate.ts'
import { mainWith, parse, problemsOf, run } from './run-java.ts'

const copyWith = (members, name = 'StdDraw') => ({
  name: `${name}.java`,
  text: `import java.awt.*;
    public final class ${name} implements java.awt.event.KeyListener {
      public static final Color RED = Color.RED;
      private static final int SIDE = 512;
      private static int width = SIDE;
      private static Graphics2D pen;
      public static void setCanvasSize(int w, int h) { width = w; }
      public static void enableDoubleBuffering() { pen.dispose(); }
      public static void main(String[] args) {}
      ${members}
    }`,
})
const EDITED = copyWith(`public static final Color BROWN = new Color(90, 40, 0);
  private static int dots;
  private static int counted() { return ++dots; }
  public static int dot(double width) { setPenColor(RED); point(width, 0); return SIDE + counted(); }
  public static int share(int count) { return 1 / count; }
  public static int getWidth() { return width; }
  public static void flip() { pen.scale(1, -1); }`)

test('only a copy that adds nothing is dropped', () => {
  expect([copyWith(''), EDITED].map(isCourseCopy)).toEqual([true, false])
})

test('what a copy of StdDraw adds runs on top of the built-in one, and keeps its lines', async () => {
  const body = `StdDraw.dot(0); StdDraw.show();
    System.out.print(StdDraw.dot(1) + " " + StdDraw.BROWN.getRed() + " " + StdDraw.getPenColor().getRed()); StdDraw.share(0);`
  const { printed, failure } = await run([...mainWith(body), EDITED])
  expect(printed).toBe('514 90 255')
  expect(failure.trace[0]).toMatchObject({ file: 'StdDraw.java', line: 14 })
})

test.each(['getWidth', 'flip'])('%s needs the copy’s own window, so it is refused', (name) => {
  expect(problemsOf([...mainWith(`StdDraw.${name}();`), EDITED])).toMatchObject([
    { file: 'Main.java', line: 4, severity: 'error', message: expect.stringContaining(name) },
  ])
})

test.each([
  [
    'public static boolean isMousePressed; public void mousePressed(Object e) { isMousePressed = true; }',
    'StdDraw.isMousePressed = false;',
    'isMousePressed',
  ],
  [
    'static double mouseX; public static double mouseX() { return mouseX; }',
    'System.out.print(StdDraw.mouseX);',
    'mouseX',
  ],
  [
    'private static int key; public static int lastKey() { return key; } public void typed() { key++; }',
    'StdDraw.lastKey();',
    'lastKey',
  ],
  ['public static void flip() { pen.scale(1, -1); }', 'StdDraw.flip();', 'flip'],
  ['public static void circle(double r) { pen.drawOval(0, 0, 1, 1); }', 'StdDraw.circle(1);', 'circle'],
  ['public static void clear(int grey) { pen.dispose(); }', 'StdDraw.clear(9);', 'clear'],
])('%s is refused by name when it is reached, and the student is not blamed', async (members, use, name) => {
  const files = [
    ...mainWith(`StdDraw.clear(StdDraw.RED); if (args.length > 0) ${use} System.out.print("on");`),
    copyWith(members),
  ]
  expect(isCourseCopy(files[1])).toBe(false)
  expect(await run(files)).toMatchObject({ printed: 'on', status: 0 })
  expect((await run(files, { args: ['use'] })).failure.message).toBe(
    `Orb Lab does not support ${name}, which needs the inner state of this folder’s own StdDraw.`,
  )
})

test.each(['StdDraw.flip(1);', 'StdDraw.flop();', 'int n = StdDraw.SIDE;', 'double x = StdDraw.mouseX;'])(
  '%s is a mistake in Java too, so it stays one',
  (use) => {
    const [first] = problemsOf([...mainWith(`if (args.length > 0) { ${use} }`), EDITED])
    expect(first.severity).toBe('error')
    expect(first.message).not.toContain('does not support')
  },
)

test('a new form of a usual method is an addition, but a usual form written in another way is not', async () => {
  const grey = copyWith('public static void setPenColor(int grey) { setPenColor(grey, grey, grey); }')
  const body = 'StdDraw.setPenColor(70); System.out.print(StdDraw.getPenColor().getBlue());'
  expect((await run([...mainWith(body), grey])).printed).toBe('70')
  const usual = copyWith(`public static void polygon(final double xs[], double [] ys) {}
    public static void clear(java.awt.Color c) {}`)
  expect(isCourseCopy(usual)).toBe(true)
})

test('StdDraw under the name PennDraw behaves as StdDraw', async () => {
  const body = `PennDraw.setScale(0, 9); PennDraw.enableDoubleBuffering(); PennDraw.show(); PennDraw.pause(60);`
  expect(await run([...mainWith(body), copyWith('', 'PennDraw')])).toMatchObject({
    status: 0,
    milliseconds: 60,
  })
})

const printerWith = (members) => ({
  name: 'StdOut.java',
  text: `public final class StdOut {
    private static java.io.PrintWriter out;
    public static void println(int x) { out.println(x); }
    ${members}
  }`,
})

test('the other classes’ copies keep their additions too, but not their demonstrations', async () => {
  const demonstration = `// StdDraw.show();\npublic static void main(String[] args) { println(0); }`
  const copy = printerWith(`${demonstration} public static void twice(int x) { println(2 * x); }`)
  expect(isCourseCopy(printerWith(demonstration))).toBe(true)
  expect(translate(parse, [...mainWith(''), copy]).mains).toEqual(['Main'])
  expect((await run([...mainWith('StdOut.twice(4); StdOut.println(1);'), copy])).printed).toBe('8\n1\n')
})

test('a sketch written into the main of a copy runs', async () => {
  const copy = printerWith(`public static void main(String[] args) { println(3); StdDraw.pause(40); }`)
  expect(await run([copy])).toMatchObject({ printed: '3\n', status: 0, milliseconds: 40 })
})

test('saving a sound says that nothing is written, and the sketch goes on', async () => {
  const body = `StdAudio.save("hum.wav", new double[9]);
    System.out.print(StdStats.stddevp(new double[] { 1, 5 }) + " " + StdIn.readAllLongs()[0]);`
  const input = ['9000000000 1']
  expect((await run(mainWith(body), { readInput: () => input.pop() ?? null })).printed).toMatch(
    /^StdAudio.save did not write hum.wav.*\n2.0 9000000000$/,
  )
})

test('an addition that is left out is refused under a static import too', () => {
  const text =
    'package art; import static art.StdDraw.*; class Main { public static void main(String[] a) { flip(); } }'
  const files = [
    { name: 'Main.java', text },
    { ...EDITED, text: `package art; ${EDITED.text}` },
  ]
  expect(problemsOf(files).map(({ message }) => message)).toEqual([
    expect.stringContaining('flip, which needs the inner state'),
  ])
})

test.each([
  ['void setYscale(double min, double max) { ymin = max; ymax = min; }', ['setYscale']],
  ['void setScale(double min, double max) { xmin = min - 1; xmax = max + 1; }', ['setScale']],
  ['double scaleY(double y) { return rows * (y - ymin) / span; }', ['scaleY']],
  ['void setYscale(double min, double max) { if (ymin == 0) ymin = min; ymax = max + BORDER * span; }', []],
  ['double scaleY(double y) { return rows * (ymax - y) / span; }', []],
  ['void setPenRadius(double r) { stroke = new BasicStroke(2 * r); }', ['setPenRadius']],
  ['void setPenRadius(double r) { stroke = new BasicStroke(r * DEFAULT_SIZE); }', []],
])('a copy with %s gets a warning if it places things differently', (method, names) => {
  const copy = copyWith(`private static ${method}`)
  expect(isCourseCopy(copy)).toBe(names.length === 0)
  expect(problemsOf([...mainWith('StdDraw.show();'), copy])).toMatchObject(
    names.map((name) => ({
      severity: 'warning',
      line: 10,
      message: expect.stringContaining(`its own ${name}`),
    })),
  )
})
