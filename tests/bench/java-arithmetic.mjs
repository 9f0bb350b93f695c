// Times arithmetic-heavy Java, translated, against the same loops in plain JavaScript.
// node tests/bench/java-arithmetic.mjs
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { compressedFiles } from '../../scripts/bundling.mjs'
import { ROOT } from '../../scripts/project.mjs'

const CASES = {
  'N-body on arrays, in main': [
    `int n = 300; double[] x = new double[n], y = new double[n], vx = new double[n], vy = new double[n];
     for (int i = 0; i < n; i++) { x[i] = i % 17; y[i] = i / 17.0; }
     for (int step = 0; step < 200; step++) {
       for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) if (i != j) {
         double dx = x[j] - x[i], dy = y[j] - y[i], r = Math.sqrt(dx * dx + dy * dy + 0.1);
         vx[i] += dx / (r * r * r); vy[i] += dy / (r * r * r);
       }
       for (int i = 0; i < n; i++) { x[i] += vx[i] * 0.001; y[i] += vy[i] * 0.001; }
       StdDraw.show();
     }
     System.out.print(x[0]);`,
    '',
    () => {
      const n = 300
      const [x, y, vx, vy] = [0, 1, 2, 3].map(() => new Float64Array(n))
      for (let i = 0; i < n; i++) [x[i], y[i]] = [i % 17, i / 17]
      for (let step = 0; step < 200; step++) {
        for (let i = 0; i < n; i++)
          for (let j = 0; j < n; j++)
            if (i !== j) {
              const dx = x[j] - x[i],
                dy = y[j] - y[i],
                r = Math.sqrt(dx * dx + dy * dy + 0.1)
              vx[i] += dx / (r * r * r)
              vy[i] += dy / (r * r * r)
            }
        for (let i = 0; i < n; i++) {
          x[i] += vx[i] * 0.001
          y[i] += vy[i] * 0.001
        }
      }
      return x[0]
    },
  ],
  'Objects and method calls': [
    `Main[] all = new Main[300]; for (int i = 0; i < 300; i++) { all[i] = new Main(); all[i].x = i * 0.37; }
     for (int step = 0; step < 200; step++) { for (Main a : all) for (Main b : all) a.pull(b); StdDraw.show(); }
     System.out.print(all[0].v);`,
    'double x, v; void pull(Main o) { double d = o.x - x; v += d / Math.sqrt(Math.pow(d, 2) + 1); }',
    () => {
      class Orb {
        x = 0
        v = 0
        pull(o) {
          const d = o.x - this.x
          this.v += d / Math.sqrt(d * d + 1)
        }
      }
      const all = Array.from({ length: 300 }, (_, i) => Object.assign(new Orb(), { x: i * 0.37 }))
      for (let step = 0; step < 200; step++) for (const a of all) for (const b of all) a.pull(b)
      return all[0].v
    },
  ],
  'Mandelbrot, a while loop in main': [
    `int total = 0; for (int i = 0; i < 500; i++) for (int j = 0; j < 500; j++) {
       double a = i / 250.0 - 1.5, b = j / 250.0 - 1, x = 0, y = 0; int k = 0;
       while (k < 255 && x * x + y * y < 4) { double t = x * x - y * y + a; y = 2 * x * y + b; x = t; k++; }
       total += k;
     }
     System.out.print(total);`,
    '',
    () => {
      let total = 0
      for (let i = 0; i < 500; i++)
        for (let j = 0; j < 500; j++) {
          const a = i / 250 - 1.5,
            b = j / 250 - 1
          let x = 0,
            y = 0,
            k = 0
          while (k < 255 && x * x + y * y < 4) {
            const t = x * x - y * y + a
            y = 2 * x * y + b
            x = t
            k++
          }
          total += k
        }
      return total
    },
  ],
  'Small steps through a method, in main': [
    'double x = 1, v = 0, t = 0; while (t < 300) { v += force(x) * 1e-5; x += v * 1e-5; t += 1e-5; } System.out.print(x);',
    'static double force(double x) { return -x - x * x * x; }',
    () => {
      const force = (x) => -x - x * x * x
      let x = 1,
        v = 0,
        t = 0
      while (t < 300) {
        v += force(x) * 1e-5
        x += v * 1e-5
        t += 1e-5
      }
      return x
    },
  ],
  'Ints and recursion': [
    'int sum = 0; for (int i = 1; i < 3000000; i++) sum = (sum + gcd(i, 360360)) % 1000003; System.out.print(sum);',
    'static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }',
    () => {
      const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b))
      let sum = 0
      for (let i = 1; i < 3000000; i++) sum = (sum + gcd(i, 360360)) % 1000003
      return sum
    },
  ],
}

/** Each side runs in a new process, as a sketch does, and reports the processor time of its loops alone. */
const RUNNER = `
import { runVirtually } from './src-shared/java/run/virtual-run.ts'
import { FILM, load, mainWith } from './tests/shared/java/run-java.ts'
const [side, text, members] = process.argv.slice(2)
const loaded = side === 'java' ? load(mainWith(text, members)) : (await import('node:vm')).runInThisContext(text)
// The parser goes on compiling in the background for a while.
await new Promise((resolve) => setTimeout(resolve, side === 'java' ? 2000 : 0))
let result = ''
const before = process.cpuUsage()
if (side === 'java') await runVirtually(loaded, { args: [], film: FILM, write: (piece) => (result += piece) })
else result = loaded()
console.log(JSON.stringify([process.cpuUsage(before).user / 1000, Number(result)]))`

const outDir = mkdtempSync(join(tmpdir(), 'orblab-bench-'))
writeFileSync(join(outDir, 'entry.js'), RUNNER.replaceAll("'./", `'${ROOT.replaceAll('\\', '/')}/`))
await build({
  configFile: false,
  logLevel: 'error',
  root: ROOT,
  plugins: [compressedFiles()],
  ssr: { noExternal: true },
  build: {
    ssr: join(outDir, 'entry.js'),
    outDir,
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'runner.mjs', codeSplitting: false } },
  },
})
const once = (args) =>
  JSON.parse(execFileSync(process.execPath, [join(outDir, 'runner.mjs'), ...args], { encoding: 'utf8' }))
/** The best of three. */
const timed = (...args) => [args, args, args].map(once).sort(([a], [b]) => a - b)[0]

for (const [name, [body, members, plain]] of Object.entries(CASES)) {
  const [[java, given], [script, expected]] = [timed('java', body, members), timed('script', String(plain))]
  if (given !== expected) throw new Error(`${name}: Java gave ${given}, and JavaScript ${expected}`)
  console.log(
    `${name}: ${java.toFixed(0)} ms against ${script.toFixed(0)} ms, ${(java / script).toFixed(2)} times`,
  )
}
rmSync(outDir, { recursive: true })
