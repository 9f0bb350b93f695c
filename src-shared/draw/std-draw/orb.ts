import type { Color } from './color.ts'
import { StdDraw } from './std-draw.ts'

/** The orb of the class exercise, for sketches. It moves frame by frame, and its radius is its mass. */
export class Orb {
  constructor(
    public x: number,
    public y: number,
    public vx: number,
    public vy: number,
    public radius: number,
    /** With none, the orb is drawn in the pen's colour. */
    public color?: Color,
  ) {}

  update(dt: number): void {
    this.x += this.vx * dt
    this.y += this.vy * dt
  }

  draw(): void {
    const penColor = StdDraw.getPenColor()
    StdDraw.setPenColor(this.color ?? penColor)
    StdDraw.filledCircle(this.x, this.y, this.radius)
    StdDraw.setPenColor(penColor)
  }

  /** Keeps the orb in a box, by default StdDraw's starting square. An orb past a wall is put back and turned round. */
  bounceOffWalls(left = 0, right = 1, bottom = 0, top = 1, restitution = 1): void {
    const { x, y, radius } = this
    if ((x < left + radius && this.vx < 0) || (x > right - radius && this.vx > 0)) this.vx *= -restitution
    if ((y < bottom + radius && this.vy < 0) || (y > top - radius && this.vy > 0)) this.vy *= -restitution
    this.x = Math.min(Math.max(x, left + radius), right - radius)
    this.y = Math.min(Math.max(y, bottom + radius), top - radius)
  }

  /** If the two orbs touch, bounces them off each other and moves them apart. Says whether they touched. */
  bounceOff(other: Orb, restitution = 1): boolean {
    const distance = Math.hypot(other.x - this.x, other.y - this.y)
    const overlap = this.radius + other.radius - distance
    const totalMass = this.radius + other.radius
    if (other === this || !(overlap >= 0 && totalMass > 0)) return false

    // The line of centres. Orbs at the same point have none, so they part along x.
    const nx = distance > 0 ? (other.x - this.x) / distance : 1
    const ny = distance > 0 ? (other.y - this.y) / distance : 0
    // A pair that is already parting gets no impulse. To give it one is what makes orbs stick.
    const closingSpeed = Math.max(0, (this.vx - other.vx) * nx + (this.vy - other.vy) * ny)
    const change = (1 + restitution) * closingSpeed

    // Each orb gives way by the other's share of the mass.
    for (const [orb, share] of [
      [this, -other.radius / totalMass],
      [other, this.radius / totalMass],
    ] as const) {
      orb.vx += share * change * nx
      orb.vy += share * change * ny
      orb.x += share * overlap * nx
      orb.y += share * overlap * ny
    }
    return true
  }
}
