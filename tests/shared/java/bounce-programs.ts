/** Programs with a bounce, written as different students would. The right ones follow the textbook's impulse. */

const TOUCHING = 'Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r'
/** The line of centres, the overlap and the closing speed. */
const GEOMETRY = `double dx = o.x - x, dy = o.y - y, d = Math.sqrt(dx * dx + dy * dy);
  if (d == 0 || d > r + o.r) return;
  double nx = dx / d, ny = dy / d, overlap = r + o.r - d, u = (vx - o.vx) * nx + (vy - o.vy) * ny;`
const IMPULSE = `if (u > 0) { double j = 2 * u / (1 / m + 1 / o.m);
  vx -= j / m * nx; vy -= j / m * ny; o.vx += j / o.m * nx; o.vy += j / o.m * ny; }`
const PART = 'x -= overlap / 2 * nx; y -= overlap / 2 * ny; o.x += overlap / 2 * nx; o.y += overlap / 2 * ny;'
const SWAP = 'if (u > 0) { vx -= u * nx; vy -= u * ny; o.vx += u * nx; o.vy += u * ny; }'
const PLAIN = GEOMETRY + IMPULSE + PART

/** Six balls on a canvas `side` units wide. `names` respells the finished text. */
export function program({
  body = PLAIN,
  method = `void bounce(Ball o) { ${body} }`,
  call = 'a.bounce(b);',
  side = 1,
  fields = 'double r, m;',
  sizes = 'r = SIDE * (0.03 + 0.006 * i); m = 1 + i;',
  others = 'j = i + 1',
  after = '',
  more = '',
  names = {},
}) {
  const text = `import java.util.*;
class Ball {
  static final double SIDE = ${side};
  double x, y, vx, vy; ${fields}
  Ball(int i) {
    x = SIDE * (0.15 + 0.14 * i); y = SIDE * (0.2 + 0.6 * Math.random());
    vx = SIDE * 0.01 * (Math.random() - 0.5); vy = SIDE * 0.01 * (Math.random() - 0.5); ${sizes}
  }
  void move() {
    x += vx; y += vy;
    if (x < r) vx = Math.abs(vx); if (x > SIDE - r) vx = -Math.abs(vx);
    if (y < r) vy = Math.abs(vy); if (y > SIDE - r) vy = -Math.abs(vy);
  }
  ${method}
}
public class Main {
  ${more}
  public static void main(String[] args) {
    StdDraw.setScale(0, Ball.SIDE); StdDraw.enableDoubleBuffering();
    List<Ball> balls = new ArrayList<>();
    for (int i = 0; i < 6; i++) balls.add(new Ball(i));
    while (true) {
      for (Ball a : balls) a.move();
      for (int i = 0; i < 6; i++) for (int ${others}; j < 6; j++) { Ball a = balls.get(i), b = balls.get(j); if (a == b) continue; ${call} }
      ${after}
      StdDraw.clear();
      for (Ball a : balls) StdDraw.filledCircle(a.x, a.y, a.r);
      StdDraw.show(); StdDraw.pause(20);
    }
  }
}`
  return text.replace(/\w+/g, (word) => (Object.hasOwn(names, word) ? names[word] : word))
}

const byRadius = (text) => text.replace(/\bm\b/g, 'r')
const NO_MASS = { fields: 'double r;', sizes: 'r = SIDE * (0.03 + 0.006 * i);' }
const IN_PIXELS = { side: 500, fields: 'int r; double m;', sizes: 'r = 12 + 3 * i; m = r * r;' }

const ROTATED = `double dx = o.x - x, dy = o.y - y;
  if (dx * dx + dy * dy > (r + o.r) * (r + o.r) || (vx - o.vx) * dx + (vy - o.vy) * dy <= 0) return;
  double angle = Math.atan2(dy, dx), c = Math.cos(angle), s = Math.sin(angle);
  double u1 = vx * c + vy * s, t1 = vy * c - vx * s, u2 = o.vx * c + o.vy * s, t2 = o.vy * c - o.vx * s;
  double w1 = ((m - o.m) * u1 + 2 * o.m * u2) / (m + o.m), w2 = ((o.m - m) * u2 + 2 * m * u1) / (m + o.m);
  vx = w1 * c - t1 * s; vy = w1 * s + t1 * c; o.vx = w2 * c - t2 * s; o.vy = w2 * s + t2 * c;`

const VECTORS = `record V(double x, double y) {
  static final V ZERO = new V(0, 0);
  V plus(V o) { return new V(x + o.x, y + o.y); }
  V times(double k) { return new V(k * x, k * y); }
  V minus(V o) { return plus(o.times(-1)); }
  double dot(V o) { return x * o.x + y * o.y; }
}
class Disc {
  private V position, velocity = V.ZERO; private final double size;
  Disc(double x, double size) { position = new V(x, x / 2); this.size = size; if (x < 0) velocity = new V(3, 1); }
  void step() { position = position.plus(velocity.times(0.02)); StdDraw.filledCircle(position.x(), position.y(), size / 2); }
  void collideWith(Disc o) {
    V d = position.minus(o.position), w = velocity.minus(o.velocity);
    if (Math.sqrt(d.dot(d)) > (size + o.size) / 2 || d.dot(w) >= 0) return;
    V change = d.times(2 * d.dot(w) / d.dot(d) / (size + o.size));
    velocity = velocity.minus(change.times(o.size)); o.velocity = o.velocity.plus(change.times(size));
  }
}
public class Main { public static void main(String[] args) {
  StdDraw.setScale(-10, 10); Disc a = new Disc(-4, 2), b = new Disc(4, 3);
  for (;;) { StdDraw.clear(); a.step(); b.step(); a.collideWith(b); StdDraw.show(20); }
} }`

const ARRAYS = `class Body { double[] p = new double[2], v = new double[2]; double mass; }
public class Main {
  static final double RADIUS = 0.04;
  static void hit(Body a, Body b) {
    double along = 0, squared = 0;
    for (int k = 0; k < 2; k++) { along += (a.v[k] - b.v[k]) * (b.p[k] - a.p[k]); squared += Math.pow(b.p[k] - a.p[k], 2); }
    if (along <= 0 || squared > 4 * RADIUS * RADIUS) return;
    for (int k = 0; k < 2; k++) {
      double j = 2 * along / squared * (b.p[k] - a.p[k]) / (a.mass + b.mass);
      a.v[k] -= j * b.mass; b.v[k] += j * a.mass;
    }
  }
  public static void main(String[] args) {
    Body[] all = new Body[4];
    for (int i = 0; i < 4; i++) { all[i] = new Body(); all[i].mass = i + 1; for (int k = 0; k < 2; k++) { all[i].p[k] = Math.random(); all[i].v[k] = Math.random() / 100; } }
    while (true) {
      StdDraw.clear();
      for (Body a : all) { for (int k = 0; k < 2; k++) a.p[k] += a.v[k]; StdDraw.circle(a.p[0], a.p[1], RADIUS); }
      for (Body a : all) for (Body b : all) if (a != b) hit(a, b);
      StdDraw.pause(10);
    }
  }
}`

/** It predicts each impact, and so takes the distance between the centres to be the sum of the radii. */
const PREDICTING = `class Puck {
  double x, y, vx, vy, radius, mass;
  Puck(double x, double y, double vx, double radius) { this.x = x; this.y = y; this.vx = vx; this.radius = radius; mass = radius; }
  double timeToHit(Puck o) {
    double dx = o.x - x, dy = o.y - y, wx = o.vx - vx, wy = o.vy - vy, b = dx * wx + dy * wy, ww = wx * wx + wy * wy, reach = radius + o.radius;
    double root = b * b - ww * (dx * dx + dy * dy - reach * reach);
    return b >= 0 || root < 0 ? 1e99 : -(b + Math.sqrt(root)) / ww;
  }
  void bounceOff(Puck o) {
    double reach = radius + o.radius, nx = (o.x - x) / reach, ny = (o.y - y) / reach;
    double k = 2 * ((vx - o.vx) * nx + (vy - o.vy) * ny) / (mass + o.mass);
    vx -= k * o.mass * nx; vy -= k * o.mass * ny; o.vx += k * mass * nx; o.vy += k * mass * ny;
  }
  void go(double t) { x += vx * t; y += vy * t; }
}
public class Main { public static void main(String[] args) {
  Puck a = new Puck(0.2, 0.5, 0.01, 0.05), b = new Puck(0.6, 0.52, -0.01, 0.08);
  for (double due = a.timeToHit(b); ; due--) {
    double part = Math.min(1, due);
    a.go(part); b.go(part);
    if (due <= 1) { a.bounceOff(b); a.go(1 - part); b.go(1 - part); due = 1e99; }
    StdDraw.clear(); StdDraw.filledCircle(a.x, a.y, a.radius); StdDraw.filledCircle(b.x, b.y, b.radius); StdDraw.show(20);
  }
} }`

const ALONE = `class Orb {
  double x, y, vx, vy, r, m;
  Orb(double x, double y, double radius, double mass) { this.x = x; this.y = y; r = radius; m = mass; }
  void bounce(Orb o) { ${PLAIN} }
}`

// prettier-ignore
export const RIGHT = {
  'an impulse and an even parting': program({}),
  'the radius as mass': program({ ...NO_MASS, body: byRadius(PLAIN) }),
  'an int radius, in pixels': program(IN_PIXELS),
  'a mass named weight': program({ names: { m: 'weight' } }),
  'a mass with a name of its own': program({ names: { m: 'heft' } }),
  'equal masses for unequal sizes': program({ ...NO_MASS, body: GEOMETRY + SWAP + PART }),
  'a guard in pixels': program({ ...IN_PIXELS, body: PLAIN.replace('d == 0', 'd < 1') }),
  'a pixel to spare': program({ ...IN_PIXELS, body: PLAIN.replace('r + o.r - d,', 'r + o.r - d + 1,') }),
  'velocities alone': program({ body: GEOMETRY + IMPULSE }),
  'turned axes': program({ body: ROTATED }),
  'a restitution passed in': program({ method: `void bounce(Ball o, double keep) { ${PLAIN.replace('2 * u', '(1 + keep) * u')} }`, call: 'a.bounce(b, 0.8);' }),
  'no restitution at all': program({ body: PLAIN.replace('2 * u', 'u') }),
  'the caller’s own distance': program({
    method: `void bounce(Ball o, double nx, double ny, double overlap) { double u = (vx - o.vx) * nx + (vy - o.vy) * ny; ${IMPULSE} ${PART} }`,
    call: 'double d = Math.hypot(b.x - a.x, b.y - a.y); if (d > 0 && d < a.r + b.r) a.bounce(b, (b.x - a.x) / d, (b.y - a.y) / d, a.r + b.r - d);',
  }),
  'every test left to the caller': program({
    body: (GEOMETRY + IMPULSE).replace('if (d == 0 || d > r + o.r) return;', '').replace('if (u > 0)', ''),
    call: `if (${TOUCHING} && (a.vx - b.vx) * (b.x - a.x) + (a.vy - b.vy) * (b.y - a.y) > 0) a.bounce(b);`,
  }),
  'a static method of another class': program({ method: '', more: `static void resolve(Ball p, Ball o) { ${PLAIN.replace(/(?<![.\w])(x|y|vx|vy|r|m)\b/g, 'p.$1')} }`, call: 'resolve(a, b);' }),
  'an inverse mass': program({ fields: 'double r, invMass;', sizes: 'r = 0.03 + 0.006 * i; invMass = r;', body: PLAIN.replace(/\/ (o\.)?m\b/g, '* $1invMass') }),
  'names in French': program({ names: { x: 'abscisse', y: 'ordonnee', vx: 'vitesseX', vy: 'vitesseY', r: 'rayon', m: 'masse', bounce: 'choquer' } }),
  'floats': program({ sizes: 'r = 0.03f + 0.006f * i; m = 1 + i;' }).replace('double x, y, vx, vy; double r', 'float x, y, vx, vy; float r').replace(/(v?[xy]) = SIDE \* ([^;]+);/g, '$1 = (float) ($2);'),
  'each pair visited twice': program({ others: 'j = 0' }),
  'parting by mass': program({ body: `${GEOMETRY} ${IMPULSE} double k = overlap / (m + o.m); x -= k * o.m * nx; y -= k * o.m * ny; o.x += k * m * nx; o.y += k * m * ny;` }),
  'parting in a method of its own': program({ method: `void separate(Ball o) { ${GEOMETRY} ${PART} } void bounce(Ball o) { ${GEOMETRY.replace('d > r + o.r', 'false')} ${IMPULSE} }`, call: `if (${TOUCHING}) { a.separate(b); a.bounce(b); }` }),
  'going back to the touch': program({ body: `${GEOMETRY} if (u <= 0) return;
    double wx = o.vx - vx, wy = o.vy - vy, ww = wx * wx + wy * wy, t = (Math.sqrt(u * d * u * d + ww * ((r + o.r) * (r + o.r) - d * d)) - u * d) / ww;
    x -= vx * t; y -= vy * t; o.x -= o.vx * t; o.y -= o.vy * t;
    nx = (o.x - x) / (r + o.r); ny = (o.y - y) / (r + o.r); u = (vx - o.vx) * nx + (vy - o.vy) * ny; ${IMPULSE}
    x += vx * t; y += vy * t; o.x += o.vx * t; o.y += o.vy * t;` }),
  'a field and a floor': program({ after: 'for (Ball a : balls) a.vy -= 0.0003;' }),
  'a pause at each bounce': program({ body: `${PLAIN} System.out.println("bang"); StdDraw.pause(1);` }),
  'a method that nothing calls yet': program({ call: '' }),
  'vectors and diameters': VECTORS,
  'arrays and one radius': ARRAYS,
  'predicted impacts': PREDICTING,
  'a class with no main': ALONE,
  'predicted impacts and no main': PREDICTING.replace(/public class Main[^]*/, ''),
  'a highlight': program({}).replace('StdDraw.filledCircle(a.x, a.y, a.r);', '{ StdDraw.circle(a.x, a.y, a.r + 0.004); StdDraw.filledCircle(a.x, a.y, a.r / 2); }'),
  'a picture and its size': program({ body: PLAIN.replace(/r \+ o\.r/g, '(r + o.r) / 2'), names: { r: 'size' } }).replace('filledCircle(a.x, a.y, a.size)', 'picture(a.x, a.y, "ball.png", a.size, a.size)'),
  'a mass inside another object': program({ fields: 'double r; Stuff stuff; record Stuff(double heft) {}', sizes: 'r = 0.03 + 0.006 * i; stuff = new Stuff(1 + i);', body: PLAIN.replace(/\bm\b/g, 'stuff.heft') }),
}

const plainWith = (from, to, more = {}) => program({ body: PLAIN.replaceAll(from, to), ...more })

/** Each with the trial that must fail, and what its remark must say. */
// prettier-ignore
export const WRONG = {
  '= for +=': [plainWith(/([xy]) ([-+])= overlap/g, '$1 = $2overlap'), 'Head-on', /moved by .* overlapped by only/],
  '= for += on a canvas round the origin': [VECTORS.replace('V change', 'position = d.times(0.01); V change'), 'Head-on', /moved by/],
  'the overlap’s sign reversed': [plainWith('r + o.r - d,', 'd - r - o.r,'), 'Head-on', /further into each other/],
  'the overlap times an unscaled normal': [program({ ...IN_PIXELS, body: GEOMETRY + IMPULSE + PART.replaceAll('* n', '* d') }), 'Glancing', /moved by/],
  'parting by the whole of both radii': [plainWith('r + o.r - d,', '2 * (r + o.r),'), 'Head-on', /moved by/],
  'no test for approach': [plainWith('if (u > 0)', ''), 'Already parting', /stick/],
  'the test for approach reversed': [plainWith('u > 0', 'u < 0'), 'Head-on', /wrong way round/],
  'no test for one centre': [plainWith('d == 0 || ', ''), 'Same centre', /NaN/],
  'no test for touching': [program({ body: (GEOMETRY + IMPULSE).replace(' || d > r + o.r', '') }), 'Not touching', /not touching/],
  'a squared distance against a plain one': [program({ body: (GEOMETRY + IMPULSE).replace('d > r', 'd * d > r') }), 'Not touching', /not touching/],
  'too strong': [plainWith('2 * u', '3 * u'), 'Head-on', /Energy is not conserved: they part 2 times/],
  'too weak': [plainWith('2 * u', '0.5 * u'), 'Head-on', /still approaching/],
  'the impulse reversed': [plainWith('2 * u', '-2 * u'), 'Head-on', /sign of the impulse/],
  'both pushed one way': [plainWith(/o\.(v[xy]) \+=/g, 'o.$1 -='), 'Head-on', /same way/],
  'the masses swapped': [program({ body: GEOMETRY + IMPULSE.replace(/j \/ (o\.)?m/g, (_, o) => (o ? 'j / m' : 'j / o.m')) }), 'Head-on', /wrong way round/],
  'the radii swapped': [program({ ...NO_MASS, body: byRadius(GEOMETRY + IMPULSE.replace(/j \/ (o\.)?m/g, (_, o) => (o ? 'j / m' : 'j / o.m'))) }), 'Head-on', /wrong way round/],
  'one mass for both': [plainWith('j / o.m', 'j / m'), 'Head-on', /Energy/],
  'only along x': [plainWith(/(o\.)?vy [-+]= [^;]+;/g, ''), 'Glancing', /Smooth orbs/],
  'whole velocities swapped': [program({ ...NO_MASS, body: `${GEOMETRY} if (u > 0) { double t = vx; vx = o.vx; o.vx = t; t = vy; vy = o.vy; o.vy = t; }` }), 'Glancing', /Smooth orbs/],
  'velocities negated': [program({ body: `${GEOMETRY} if (u > 0) { vx = -vx; vy = -vy; o.vx = -o.vx; o.vy = -o.vy; }` }), 'Overtaking', /same way/],
  'a new velocity used for the second orb': [program({ body: ROTATED.replace('2 * m * u1', '2 * m * w1') }), 'Head-on', /Momentum is not conserved/],
  'only its own velocity': [plainWith(/o\.v[xy] \+= [^;]+;/g, ''), 'Head-on', /only one orb/],
  'each orb mirrored in turn': [program({ others: 'j = 0', body: `${GEOMETRY} double own = vx * nx + vy * ny; if (own > 0) { vx -= 2 * own * nx; vy -= 2 * own * ny; }` }), 'Head-on', /Momentum is not conserved/],
  'a division of ints': [program({ fields: 'double r; int m;', body: `${GEOMETRY} if (u > 0) { double p = 2 * o.m / (m + o.m) * u, q = 2 * m / (m + o.m) * u; vx -= p * nx; vy -= p * ny; o.vx += q * nx; o.vy += q * ny; }` }), 'Head-on', /only one orb/],
  'an unscaled normal': [plainWith('nx = dx / d, ny = dy / d', 'nx = dx, ny = dy', IN_PIXELS), 'Head-on', /Energy/],
  'degrees for radians': [program({ body: ROTATED.replace('Math.atan2(dy, dx)', 'Math.toDegrees(Math.atan2(dy, dx))') }), 'Glancing', /Smooth orbs/],
  'atan2’s arguments swapped': [program({ body: ROTATED.replace('atan2(dy, dx)', 'atan2(dx, dy)') }), 'Glancing', /Smooth orbs/],
  'each pair bounced twice': [program({ others: 'j = 0', body: GEOMETRY + IMPULSE.replace('if (u > 0)', '') }), 'Head-on', /second call undoes the first/],
  'changes made to copies': [program({ body: `${GEOMETRY} double ax = vx, bx = o.vx; ax -= u * nx; bx += u * nx;` }), 'Head-on', /neither velocity changed/],
  'an index out of range': [program({ body: `${GEOMETRY} double[] n = { nx, ny }; vx = n[2];` }), 'Head-on', /threw ArrayIndexOutOfBounds/],
  'atan for atan2': [program({ body: `${GEOMETRY} double angle = Math.atan(dy / dx); nx = Math.cos(angle); ny = Math.sin(angle); u = (vx - o.vx) * nx + (vy - o.vy) * ny; ${IMPULSE}` }), 'Hit from behind', /left them alone/],
  'acos for atan2': [program({ body: ROTATED.replace('Math.atan2(dy, dx)', 'Math.acos(dx / Math.hypot(dx, dy))') }), 'Hit at rest', /Smooth orbs/],
  'a test of its own velocity alone': [plainWith('u > 0', 'u > 0 && vx * nx + vy * ny > 0'), 'Hit from behind', /left them alone/],
  'a test of each orb’s own velocity': [program({ others: 'j = 0', body: PLAIN.replace('u > 0', 'vx * nx + vy * ny > 0').replace(PART, '') }), 'Already parting', /stick/],
  'a test of boxes': [plainWith('d > r + o.r', 'Math.abs(dx) > r + o.r || Math.abs(dy) > r + o.r'), 'Not touching', /not touching/],
  'a test of one radius': [program({ body: (GEOMETRY + IMPULSE).replace('d > r + o.r', 'd > r') }), 'Head-on', /sunk much further/],
  'a parting with x and y swapped': [program({ body: GEOMETRY + IMPULSE + PART.replace(/n([xy])/g, (_, axis) => (axis === 'x' ? 'ny' : 'nx')) }), 'Head-on', /not apart/],
  'a parting of both one way': [program({ body: GEOMETRY + IMPULSE + PART.replaceAll('-=', '+=') }), 'Glancing', /not apart/],
  '= for += in a later method': [program({ method: `void bounce(Ball o) { ${GEOMETRY + IMPULSE} } void separate(Ball o) { ${GEOMETRY + PART.replaceAll('+=', '=')} }`, call: 'a.bounce(b); a.separate(b);' }), 'Head-on', /moved by/],
  'a wrong sign in an earlier method': [program({ method: `void bounce(Ball o) { ${GEOMETRY + IMPULSE} } void separate(Ball o) { ${GEOMETRY} overlap *= -1; ${PART} }`, call: 'a.separate(b); a.bounce(b);' }), 'Head-on', /further into each other/],
  'a fault in a class with no main': [ALONE.replace('2 * u', '4 * u'), 'Head-on', /Energy/],
}

/** Sound programs that the check cannot judge, each with the reason that it must give. */
// prettier-ignore
export const BEYOND = {
  'a bounce that is put by for later': [program({ fields: 'double r, m, kx, ky;', body: GEOMETRY + IMPULSE.replace(/v([xy])/g, 'k$1'), after: 'for (Ball a : balls) { a.vx += a.kx; a.vy += a.ky; a.kx = a.ky = 0; }' }), /may be done elsewhere/],
  'a spring': [program({ body: `${GEOMETRY} double j = 0.05 * overlap; vx -= j / m * nx; vy -= j / m * ny; o.vx += j / o.m * nx; o.vy += j / o.m * ny;` }), /like a spring/],
  'a merger': [program({ method: `void collide(Ball o) { ${GEOMETRY} vx = (m * vx + o.m * o.vx) / (m + o.m); r = Math.hypot(r, o.r); o.x = 99; }`, call: 'a.collide(b);' }), /merger/],
  'a mass that the bounce ignores': [program({ body: GEOMETRY + SWAP }), /masses are as 1 to 1, but m is 1 and 6/],
  'whole-number velocities': [program({ ...IN_PIXELS }).replace('double x, y, vx, vy;', 'double x, y; int vx, vy;').replace(/(v[xy]) = SIDE[^;]+;/g, '$1 = i - 3;'), /vx is a whole number/],
  'a speed and a heading': [`class Ball { double x = Math.random(), y = Math.random(), speed = 0.01, heading = 6 * Math.random(), r = 0.05; void bounce(Ball o) { heading += Math.PI; } }
    class Main { public static void main(String[] args) { Ball[] all = { new Ball(), new Ball(), new Ball() };
      for (;;) { for (Ball a : all) { a.x += a.speed * Math.cos(a.heading); a.y += a.speed * Math.sin(a.heading); StdDraw.circle(a.x, a.y, a.r); } StdDraw.show(9); } } }`, /could not find an orb’s velocity/],
  'positions that are corners': [program({ body: PLAIN.replace('o.x - x, dy = o.y - y', 'o.x + o.r - x - r, dy = o.y + o.r - y - r') }).replace('(a.x, a.y, a.r)', '(a.x + a.r, a.y + a.r, a.r)'), /corners/],
  'orbs on one line': [program({ ...NO_MASS, body: 'if (Math.abs(o.x - x) < r + o.r && (vx - o.vx) * (o.x - x) > 0) { double t = vx; vx = o.vx; o.vx = t; }' }).replace('r = SIDE', 'y = 0.5; vy = 0; r = SIDE'), /keep to one line/],
  'a restitution of 1/3 or a slip': [program({ body: PLAIN.replace('2 * u', '4 * u / 3') }), /restitution of 0.333. If you did not choose/],
  'one bounce in each contact': [program({ fields: 'double r, m; Set<Ball> touching = new HashSet<>();', body: `if (Math.hypot(o.x - x, o.y - y) > r + o.r) touching.remove(o); ${GEOMETRY} if (!touching.add(o)) return; ${IMPULSE.replace('if (u > 0)', '')}` }), /only once in each contact/],
  'no bounce at all': [program({ method: '', call: '' }), /found no bounce/],
}

export const TWO_METHODS = program({
  method: `void bounceOld(Ball o) { ${PLAIN.replace('2 * u', '3 * u')} } void collide(Ball o) { ${PLAIN} }`,
  call: 'a.collide(b);',
})
