/** The Orb class of a scene's program, with only the laws that the scene uses. */

import type { Scene } from '../../physics/scene.ts'
import { doubleText } from '../runtime/number-text.ts'
import { lines } from './lines.ts'

export function orbText(scene: Scene): string {
  const { field, classroom, contact, walls } = scene
  const speedUp = (['x', 'y'] as const).map(
    (axis) =>
      `v${axis} += ${field[axis] === 0 ? `a${axis}` : `(a${axis} + FIELD_${axis.toUpperCase()})`} * dt;`,
  )
  const move = ['x += vx * dt;', 'y += vy * dt;']
  return `import java.awt.Color;

public class Orb {
${lines(
  4,
  `static final double RESTITUTION = ${doubleText(scene.restitution)};`,
  ...Object.entries({ FIELD_X: field.x || undefined, FIELD_Y: field.y || undefined, ...walls }).map(
    ([name, value]) =>
      value !== undefined && `static final double ${name.toUpperCase()} = ${doubleText(value)};`,
  ),
)}

    double x, y, vx, vy, ax, ay, radius, mass;
    boolean pinned;
    Color color;

    Orb(double x, double y, double vx, double vy, double radius, double mass, boolean pinned, String color) {
${lines(8, ...['x', 'y', 'vx', 'vy', 'radius', 'mass', 'pinned'].map((name) => `this.${name} = ${name};`))}
        this.color = Color.decode(color);
    }

    void draw(double leastRadius) {
        StdDraw.setPenColor(color);
        StdDraw.filledCircle(x, y, Math.max(radius, leastRadius));
    }

    void update(double dt) {
        if (pinned) return;
${lines(8, ...(classroom.order === 'velocity-first' ? [...speedUp, ...move] : [...move, ...speedUp]))}
    }

    /** How far an impulse of 1 changes its velocity. */
    double inverseMass() {
        return pinned ? 0 : ${contact === 'pass' ? '1' : '1 / mass'};
    }
${Object.keys(walls).length > 0 ? wallsText(scene) : ''}${contact === 'pass' ? '' : TOUCHES + (contact === 'merge' ? ABSORB : bounceText(scene))}}
`
}

function wallsText({ walls }: Scene): string {
  const side = (name: keyof Scene['walls'], gap: string, mend: string, normal: string): string[] =>
    walls[name] === undefined
      ? []
      : [`if (${gap} - radius < 0) {`, `    ${mend};`, `    bounceOffWall(${normal});`, '}']
  return `
    void bounceOffWalls() {
        if (pinned) return;
${lines(8, ...side('left', 'x - LEFT', 'x = LEFT + radius', '1, 0'), ...side('right', 'RIGHT - x', 'x = RIGHT - radius', '-1, 0'), ...side('bottom', 'y - BOTTOM', 'y = BOTTOM + radius', '0, 1'), ...side('top', 'TOP - y', 'y = TOP - radius', '0, -1'))}
    }

    /** (nx, ny) points out of the wall. */
    void bounceOffWall(double nx, double ny) {
        double parting = vx * nx + vy * ny;
        if (parting >= 0) return;
        double impulse = -(1 + RESTITUTION) * parting / inverseMass();
        vx += impulse * inverseMass() * nx;
        vy += impulse * inverseMass() * ny;
    }
`
}

const TOUCHES = `
    boolean touches(Orb other) {
        double dx = x - other.x, dy = y - other.y, reach = radius + other.radius;
        return dx * dx + dy * dy < reach * reach && !(pinned && other.pinned);
    }
`

const ABSORB = `
    /** Mass, momentum and area add, at the centre of mass. */
    void absorb(Orb other) {
        double share = inverseMass() / (inverseMass() + other.inverseMass());
${lines(8, ...['x', 'y', 'vx', 'vy'].map((name) => `${name} = other.pinned ? other.${name} : ${name} + share * (other.${name} - ${name});`))}
        mass += other.mass;
        radius = Math.sqrt(radius * radius + other.radius * other.radius);
        pinned |= other.pinned;
    }
`

function bounceText({ classroom, method }: Scene): string {
  const { overlap } = classroom
  // Only a scene that shows the classroom's faults on purpose gets a bounce with that fault.
  const checkApproach = classroom.checkApproach || method === 'exact'
  const share = (amount: string, x: string, y: string): string[] => [
    `${x} += ${amount} * inverseMass() * nx;`,
    `${y} += ${amount} * inverseMass() * ny;`,
    `other.${x} -= ${amount} * other.inverseMass() * nx;`,
    `other.${y} -= ${amount} * other.inverseMass() * ny;`,
  ]
  const bySpeed = [
    'double mine = vx * nx + vy * ny, theirs = other.vx * nx + other.vy * ny;',
    'double total = Math.abs(mine) + Math.abs(theirs);',
    'if (total > 0) {',
    ...[
      ['', 'mine'],
      ['other.', 'theirs'],
    ].flatMap(([orb, speed]) =>
      ['x', 'y'].map((axis) => `    ${orb}${axis} += ${speed} / total * overlap * n${axis};`),
    ),
    '    return;',
    '}',
  ]
  const mend = [
    '',
    '// Move them apart until they only touch.',
    'double overlap = radius + other.radius - distance;',
    ...(overlap === 'by-speed' ? bySpeed : []),
    'double shift = overlap / (inverseMass() + other.inverseMass());',
    ...share('shift', 'x', 'y'),
  ]
  return `
    void bounceOff(Orb other) {
        double dx = x - other.x, dy = y - other.y, distance = Math.sqrt(dx * dx + dy * dy);
        // The line of centres. Orbs with the same centre have none, so they part along x.
        double nx = distance > 0 ? dx / distance : -1, ny = distance > 0 ? dy / distance : 0;
        double parting = (vx - other.vx) * nx + (vy - other.vy) * ny;
        double impulse = ${checkApproach ? 'parting >= 0 ? 0 : ' : ''}-(1 + RESTITUTION) * parting / (inverseMass() + other.inverseMass());
${lines(8, ...share('impulse', 'vx', 'vy'), ...(overlap === 'ignore' ? [] : mend))}
    }
`
}
