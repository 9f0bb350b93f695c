/** Writes a scene as a small Java program that steps it by the classroom method, operation for operation as the engine does. */

import { areaOf } from '../../draw/scene/camera.ts'
import { orbColor } from '../../draw/scene/orb-look.ts'
import type { Lesson } from '../../lesson/lesson.ts'
import { classroomStep, massOf, type Scene } from '../../physics/scene.ts'
import type { SourceFile } from '../problem.ts'
import { doubleText } from '../runtime/number-text.ts'
import { lines } from './lines.ts'
import { orbText } from './orb-class.ts'
import { areaShown } from '../../draw/scene/viewport.ts'

/** More orbs than this go in a data file, since Java limits the size of a method. */
const MOST_ORBS_IN_CODE = 300
const CANVAS_WIDTH = 640

export function sceneToJava(lesson: Lesson): SourceFile[] {
  const { orbs, massRule } = lesson.scene
  const rows = orbs.map((orb, i) => [
    ...[
      orb.x,
      orb.y,
      orb.pinned ? 0 : orb.vx,
      orb.pinned ? 0 : orb.vy,
      orb.radius,
      massOf(orb, massRule),
    ].map(doubleText),
    String(orb.pinned),
    orbColor(orb, i).slice(0, 7),
  ])
  const isLong = rows.length > MOST_ORBS_IN_CODE
  const filling = isLong
    ? [
        'Scanner in = new Scanner(new File("orbs.txt")).useLocale(Locale.US);',
        'while (in.hasNext())',
        '    orbs.add(new Orb(in.nextDouble(), in.nextDouble(), in.nextDouble(), in.nextDouble(),',
        '            in.nextDouble(), in.nextDouble(), in.nextBoolean(), in.next()));',
      ]
    : rows.map((row) => `orbs.add(new Orb(${row.slice(0, -1).join(', ')}, "${row.at(-1)}"));`)
  return [
    { name: 'Main.java', text: mainText(lesson, filling, isLong) },
    { name: 'Orb.java', text: orbText(lesson.scene) },
    ...(isLong ? [{ name: 'orbs.txt', text: rows.map((row) => `${row.join(' ')}\n`).join('') }] : []),
  ]
}

function mainText(lesson: Lesson, filling: readonly string[], readsFile: boolean): string {
  const { scene, view, title } = lesson
  const area = areaOf(lesson)
  const height = Math.round(CANVAS_WIDTH * Math.min(1, Math.max(0.4, area.height / area.width)))
  const { x, y, width: across, height: up } = areaShown(area, CANVAS_WIDTH, height)
  const range = (middle: number, length: number): string =>
    [-0.5, 0.5].map((side) => doubleText(Number((middle + side * length).toPrecision(12)))).join(', ')
  const isMeasured = scene.classroom.clock === 'measured'
  const stepsAFrame = Math.min(10_000, Math.max(1, Math.round(view.pace / scene.fps / classroomStep(scene))))
  // Java reads \u even inside a string, so only plain letters are left as they are.
  const quoted = title
    .slice(0, 200)
    .replace(/\p{Cc}|["\\]/gu, (letter) => (/["\\]/.test(letter) ? `\\${letter}` : ' '))
    .replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`)
  const pairs =
    scene.contact === 'merge'
      ? 'if (orbs.get(i).touches(orbs.get(j))) orbs.get(i).absorb(orbs.remove(j--));'
      : 'if (orbs.get(i).touches(orbs.get(j))) orbs.get(i).bounceOff(orbs.get(j));'
  return `${readsFile ? 'import java.io.*;\nimport java.util.*;' : 'import java.util.ArrayList;'}

/** Plays the scene. Given a number, it takes that many steps and prints each orb's x, y, vx and vy. */
public class Main {
${lines(
  4,
  `static final double DT = ${doubleText(classroomStep(scene))};`,
  scene.G !== 0 && `static final double G = ${doubleText(scene.G)};`,
  scene.G !== 0 && scene.softening !== 0 && `static final double SOFTENING = ${doubleText(scene.softening)};`,
  'static final ArrayList<Orb> orbs = new ArrayList<>();',
)}

    public static void main(String[] args)${readsFile ? ' throws IOException' : ''} {
        // x, y, vx, vy, radius, mass, pinned, colour
${lines(8, ...filling)}

        if (args.length > 0) {
            for (int i = Integer.parseInt(args[0]); i > 0; i--) step(DT);
            for (Orb orb : orbs) System.out.println(orb.x + " " + orb.y + " " + orb.vx + " " + orb.vy);
            return;
        }

${lines(
  8,
  `StdDraw.setCanvasSize(${CANVAS_WIDTH}, ${height});`,
  `StdDraw.setTitle("${quoted}");`,
  `StdDraw.setXscale(${range(x, across)});`,
  `StdDraw.setYscale(${range(y, up)});`,
  'StdDraw.enableDoubleBuffering();',
  isMeasured && 'long last = System.nanoTime();',
  'while (true) {',
  '    StdDraw.clear();',
  isMeasured && '    long now = System.nanoTime();',
  isMeasured
    ? `    step(now > last ? (now - last) / 1e9${view.pace === 1 ? '' : ` * ${doubleText(view.pace)}`} : 1.0 / 30);`
    : `    ${stepsAFrame > 1 ? `for (int i = 0; i < ${stepsAFrame}; i++) ` : ''}step(DT);`,
  isMeasured && '    last = now;',
  `    for (Orb orb : orbs) orb.draw(${doubleText(Number(((2 * across) / CANVAS_WIDTH).toPrecision(2)))});`,
  '    StdDraw.show();',
  !isMeasured && `    StdDraw.pause(${Math.round(1000 / scene.fps)});`,
  '}',
)}
    }

    static void step(double dt) {
${lines(
  8,
  scene.G !== 0 && 'findPulls();',
  'for (Orb orb : orbs) orb.update(dt);',
  Object.keys(scene.walls).length > 0 && 'for (Orb orb : orbs) orb.bounceOffWalls();',
  ...(scene.contact === 'pass'
    ? []
    : [
        'for (int i = 0; i < orbs.size(); i++)',
        '    for (int j = i + 1; j < orbs.size(); j++)',
        `        ${pairs}`,
      ]),
)}
    }
${scene.G === 0 ? '' : gravityText(scene)}}
`
}

function gravityText({ softening }: Scene): string {
  return `
    /** Newton's law of gravitation, once for each pair. */
    static void findPulls() {
        for (Orb orb : orbs) orb.ax = orb.ay = 0;
        for (int i = 0; i < orbs.size(); i++) {
            Orb a = orbs.get(i);
            double sumX = 0, sumY = 0;
            for (int j = i + 1; j < orbs.size(); j++) {
                Orb b = orbs.get(j);
                double dx = b.x - a.x, dy = b.y - a.y;
                double squared = dx * dx + dy * dy${softening === 0 ? '' : ' + SOFTENING * SOFTENING'};
                if (squared < 1e-140) continue;
                double nearness = 1 / Math.sqrt(squared);
                double strength = G * nearness * nearness * nearness;
                sumX += strength * b.mass * dx;
                sumY += strength * b.mass * dy;
                b.ax -= strength * a.mass * dx;
                b.ay -= strength * a.mass * dy;
            }
            a.ax += sumX;
            a.ay += sumY;
        }
    }
`
}
