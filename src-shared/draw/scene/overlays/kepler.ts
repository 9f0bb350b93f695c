/** Kepler's first two laws: each orbit's ellipse with its foci, and the areas swept in equal times. */

import type { Vector } from '../../../physics/scene.ts'
import { goesRound, orbitOf, primaryOf, type Orbit } from '../../../run/orbits.ts'
import { pickedOrbs, SECTORS } from '../../../run/traces.ts'
import { withUnit } from '../../../words/figures.ts'
import { addReading, drawLine, drawPath, faded, inksOf, isNear, setInk, type Easel } from './easel.ts'
import { footprintsOf } from './past.ts'

const ELLIPSE_POINTS = 180
/** In pixels. */
const CROSS = 5

interface Circling {
  readonly orb: number
  readonly i: number
  readonly primary: number
  readonly orbit: Orbit
}

function circlingOrbs({ frame, lesson }: Easel): Circling[] {
  if (frame.laws.G === 0) return []
  return pickedOrbs(lesson.scene).flatMap((orb) => {
    const i = frame.id.indexOf(orb)
    const primary = i < 0 ? -1 : primaryOf(frame, i)
    const orbit = goesRound(frame, i, primary) && orbitOf(frame, lesson.scene, i, primary)
    return orbit ? [{ orb, i, primary, orbit }] : []
  })
}

export function drawEllipses(easel: Easel): void {
  for (const { orb, orbit } of circlingOrbs(easel)) {
    const { focus, eccentricity } = orbit
    const a = orbit.share * orbit.semiMajorAxis
    const e = Math.hypot(eccentricity.x, eccentricity.y)
    const b = a * Math.sqrt(Math.max(0, 1 - e * e))
    const [cos, sin] = e > 0 ? [eccentricity.x / e, eccentricity.y / e] : [1, 0]
    const points = Array.from({ length: ELLIPSE_POINTS + 1 }, (_, step) => {
      const angle = (2 * Math.PI * step) / ELLIPSE_POINTS
      const [along, aside] = [a * (Math.cos(angle) - e), b * Math.sin(angle)]
      return { x: focus.x + along * cos - aside * sin, y: focus.y + along * sin + aside * cos }
    })
    setInk(easel, faded(inksOf(easel, orb).outline, 0.55), 1.25)
    drawPath(easel, points)
  }
}

export function drawFoci(easel: Easel): void {
  const arm = CROSS * easel.view.pixel
  for (const { orb, orbit } of circlingOrbs(easel)) {
    const { focus, eccentricity } = orbit
    const across = 2 * orbit.share * orbit.semiMajorAxis
    // The focus of an orbit that is out of view would be a mark with nothing to explain it.
    if (!(across < 2 * (easel.view.top - easel.view.bottom))) continue
    setInk(easel, inksOf(easel, orb).outline, 2)
    for (const { x, y } of [
      focus,
      { x: focus.x - across * eccentricity.x, y: focus.y - across * eccentricity.y },
    ]) {
      drawLine(easel, { x: x - arm, y }, { x: x + arm, y })
      drawLine(easel, { x, y: y - arm }, { x, y: y + arm })
    }
  }
}

/** Every second interval is shaded, for one lap at most. The path is drawn as seen from the orb that it goes round. */
export function drawAreas(easel: Easel): void {
  const { pen, frame } = easel
  const { traces } = frame
  if (!traces) return
  const circling = circlingOrbs(easel)
  for (const { orb, i, primary, orbit } of circling) {
    const { focus, share, period } = orbit
    const plain = { ...easel, observer: undefined }
    const hosts = footprintsOf(plain, frame, frame.id[primary])
    const still = { x: frame.x[primary], y: frame.y[primary], vx: 0, vy: 0 }
    const path = footprintsOf(plain, frame, orb).map(({ time, x, y, vx, vy }, index) => {
      const host = hosts.at(index) ?? still
      const [dx, dy] = [share * (x - host.x), share * (y - host.y)]
      const rate = (share * Math.abs(dx * (vy - host.vy) - dy * (vx - host.vx))) / 2
      return { time, rate, x: focus.x + dx, y: focus.y + dy }
    })
    const { first, perInterval } = traces
    const latest = Math.floor((first + path.length - 1) / perInterval)
    const { fill, outline } = inksOf(easel, orb)
    for (
      let sector = Math.max(Math.ceil(first / perInterval), latest - SECTORS + 1);
      sector <= latest;
      sector++
    ) {
      const arc = path.slice(sector * perInterval - first, (sector + 1) * perInterval - first + 1)
      if (sector % 2 === 1 || arc.length === 0 || frame.time - arc[0].time > period) continue
      const corners: Vector[] = [
        focus,
        ...arc,
        ...(sector === latest ? [{ x: frame.x[i], y: frame.y[i] }] : []),
      ]
      if (!corners.every((corner) => isNear(easel, corner))) continue
      const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)]
      pen.setPenColor(faded(fill, 0.35))
      pen.filledPolygon(xs, ys)
      setInk(easel, faded(outline, 0.6), 1)
      pen.polygon(xs, ys)
      if (sector === latest || circling.length > 2) continue
      const area = arc
        .slice(1)
        .reduce((sum, end, k) => sum + ((end.rate + arc[k].rate) / 2) * (end.time - arc[k].time), 0)
      const { x, y } = arc[arc.length >> 1]
      addReading(easel, {
        x,
        y,
        radius: 8 * easel.view.pixel,
        name: withUnit(area, 'm²'),
        color: outline,
        toward: { x: x - focus.x, y: y - focus.y },
      })
    }
  }
}
