// The class exercise: clear, update and draw each orb, show, pause.
// Run it with: npm run sketch
import { Color, Orb, recordGif, StdDraw } from 'orblab'

const FPS = 50

const orbs: Orb[] = [
  new Orb(0.2, 0.25, 0.42, 0.3, 0.1, new Color(0, 114, 178)),
  new Orb(0.75, 0.3, -0.35, 0.4, 0.07, new Color(230, 159, 0)),
  new Orb(0.5, 0.75, 0.25, -0.45, 0.085, new Color(0, 158, 115)),
  new Orb(0.15, 0.8, 0.55, -0.15, 0.045, new Color(213, 94, 0)),
  new Orb(0.85, 0.8, -0.5, -0.3, 0.055, new Color(204, 121, 167)),
]

function main(): void {
  StdDraw.enableDoubleBuffering()
  while (true) {
    StdDraw.clear()
    for (const orb of orbs) {
      orb.update(1 / FPS)
      for (const other of orbs) orb.bounceOff(other)
      orb.bounceOffWalls()
      orb.draw()
    }
    StdDraw.show()
    StdDraw.pause(1000 / FPS)
  }
}

const file = process.argv[2] ?? 'bouncing-orbs.gif'
await recordGif(file, { seconds: 5 }, main)
console.log(`Wrote ${file}`)
