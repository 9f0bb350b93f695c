import { expect, test } from 'vitest'
import { isCourseCopy } from '../../../src-shared/java/course-copies.ts'
import { FILM, mainWith, problemsOf, run } from './run-java.ts'

const copyWith = (members, name = 'PennDraw') => ({
  name: `${name}.java`,
  text: `import java.awt.*; public final class ${name} {\n${members}\n}`,
})
const MARGIN = 'private static final double BORDER = 0.05;'

/** The whole pixels of the first such mark. */
async function firstMark(mark, body, ...copies) {
  const marks = []
  const keep = (...args) =>
    marks.push(
      args
        .flat()
        .filter((each) => typeof each === 'number')
        .map(Math.round),
    )
  const open = (width, height) => Object.assign(FILM.open(width, height), { [mark]: keep })
  const { failure } = await run([...mainWith(body), ...copies], { film: { ...FILM, open } })
  expect(failure).toBeUndefined()
  return marks[0].slice(0, 4)
}

// The expected values are what JDK 17 drew and printed with the course's PennDraw, changed as each copy is.
const CIRCLE = 'PennDraw.filledCircle(0.25, 0.25, 0.25);'

test.each([
  ['the first canvas', CIRCLE, [140, 372, 116, 116]],
  ['a new canvas', `PennDraw.setCanvasSize(440, 220); ${CIRCLE}`, [120, 160, 100, 50]],
  ['a new scale', `PennDraw.setScale(0, 0.5); ${CIRCLE}`, [256, 256, 233, 233]],
])('the margin of a folder’s PennDraw is kept on %s', async (_, body, drawn) => {
  expect(await firstMark('ellipse', body, copyWith(MARGIN))).toEqual(drawn)
})

test('a picture keeps its pixels, whatever the copy’s margin and size', async () => {
  const copy = copyWith(`${MARGIN} private static final int DEFAULT_SIZE = 220;`)
  const picture = 'PennDraw.picture(0, 0.5, "a.png", 50, 100);'
  for (const body of [picture, `PennDraw.setCanvasSize(9, 9); PennDraw.setCanvasSize(); ${picture}`])
    expect(await firstMark('picture', body, copy)).toEqual([10, 110, 50, 100])
})

test('its colours and defaults are kept on a new canvas', async () => {
  const copy = copyWith(`public static final Color RED = new Color(200, 0, 0);
    private static final Color DEFAULT_PEN_COLOR = RED; private static final double DEFAULT_XMAX = 2;`)
  const body = `PennDraw.setCanvasSize(400, 400); System.out.print(PennDraw.getPenColor().getRed()); ${CIRCLE}`
  expect((await run([...mainWith(body), copy])).printed).toBe('200')
  expect(await firstMark('ellipse', body, copy)).toEqual([50, 300, 50, 100])
})

test('a copy has no say over the other class', async () => {
  const plain = [128, 384, 128, 128]
  expect(await firstMark('ellipse', CIRCLE, copyWith(MARGIN, 'StdDraw'))).toEqual(plain)
  expect(await firstMark('ellipse', CIRCLE.replace('Penn', 'Std'), copyWith(MARGIN))).toEqual(plain)
  expect(problemsOf([...mainWith(`${CIRCLE} StdDraw.show();`), copyWith(MARGIN)])).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('one canvas') },
  ])
})

test('a copy that differs stays in the lesson, and what cannot be read is warned of', () => {
  expect([copyWith(''), copyWith(MARGIN)].map(isCourseCopy)).toEqual([true, false])
  const copy = copyWith('private static final Color DEFAULT_PEN_COLOR = pick();')
  expect(problemsOf([...mainWith(CIRCLE), copy])).toMatchObject([
    {
      severity: 'warning',
      message: expect.stringContaining('copy of PennDraw has its own DEFAULT_PEN_COLOR'),
    },
  ])
})

test('a pen’s width in pixels is a share of twice the canvas’s width', async () => {
  const width = 'PennDraw.setPenWidthInPixels(8); System.out.println(PennDraw.getPenRadius());'
  const { printed } = await run(mainWith(`${width} PennDraw.setCanvasSize(400, 100); ${width}`))
  expect(printed).toBe('0.0078125\n0.01\n')
})

test('with no copy in the folder, PennDraw still lets a NaN through', async () => {
  const body = `PennDraw.circle(0.0 / 0, 0, 1); PennDraw.picture(0.0 / 0, 0, "a.png", 5, 5); ${CIRCLE}`
  expect(await firstMark('ellipse', body)).toEqual([128, 384, 128, 128])
})

const DRAW = {
  name: 'Draw.java',
  text: `import javax.swing.*; public final class Draw { ${MARGIN}
    private void init() { image = new BufferedImage(1, 1, 1); setXscale(); }
    public void setPenRadius(double r) {} }`,
}

test('a folder’s Draw keeps its margin and its fresh start, for a program that opens one', async () => {
  const circle = 'draw.filledCircle(0.25, 0.25, 0.25);'
  const opened = 'Draw draw = new Draw(); draw.setPenColor(StdDraw.RED);'
  expect(isCourseCopy(DRAW)).toBe(false)
  expect(await firstMark('ellipse', `${opened} ${circle}`, DRAW)).toEqual([140, 372, 116, 116])
  const resized = `${opened} draw.setXscale(0, 9); draw.setCanvasSize(440, 220); ${circle}`
  expect(await firstMark('ellipse', resized, DRAW)).toEqual([120, 160, 100, 50])
  expect(await firstMark('ellipse', circle.replace('draw', 'StdDraw'), DRAW)).toEqual([128, 384, 128, 128])
})

test('a student’s own Draw is kept, though it imports Swing', async () => {
  const own = { name: 'Draw.java', text: 'import javax.swing.*; class Draw { static int size = 4; }' }
  expect((await run([...mainWith('System.out.print(Draw.size);'), own])).printed).toBe('4')
})

test.each([
  ['StdDraw.show(); new Draw().show();', ['both StdDraw and Draw']],
  ['PennDraw.show(); Runnable later = () -> StdDraw.show();', ['both PennDraw and StdDraw']],
  ['new Draw().setPenColor(StdDraw.RED);', []],
])('%s is warned of if it would open two windows', (body, warnings) => {
  expect(problemsOf(mainWith(body))).toMatchObject(
    warnings.map((words) => ({ severity: 'warning', message: expect.stringContaining(words) })),
  )
})
