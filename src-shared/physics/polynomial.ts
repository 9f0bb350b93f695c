/** Finds when a gap that is a polynomial in time closes. Coefficients run from the constant term up. */

const MOST_DEGREE = 50
const MOST_STRIDES = 200
const shifted = new Float64Array(MOST_DEGREE + 1)

/**
 * When a gap first closes before `until`, or Infinity. A gap of less than `skin` is already touching: it
 * counts as closing again once it has opened and come back, or has sunk a quarter of a skin further.
 */
export function timeToClose(gap: Float64Array, degree: number, skin: number, until: number): number {
  if (gap[0] > skin) return firstPast(gap, degree, 0, BELOW, 0, until)
  const sunk = firstPast(gap, degree, Math.min(gap[0], 0) - skin / 4, BELOW, 0, until)
  if (sunk === Infinity) return Infinity
  const opened = firstPast(gap, degree, 2 * skin, ABOVE, 0, sunk)
  return opened === Infinity ? sunk : Math.min(sunk, firstPast(gap, degree, 0, BELOW, opened, sunk))
}

export const BELOW = 1
export const ABOVE = -1

/**
 * The first time from `from` to `until` at which the polynomial passes a level, or Infinity.
 * It goes in strides that provably hold no crossing, so the briefest graze is never stepped over.
 */
export function firstPast(
  terms: Float64Array,
  degree: number,
  level: number,
  side: typeof BELOW | typeof ABOVE,
  from: number,
  until: number,
): number {
  let time = from
  for (let strides = 0; strides < MOST_STRIDES; strides++) {
    for (let k = 0; k <= degree; k++) shifted[k] = side * terms[k]
    shifted[0] -= side * level
    if (time !== 0) recentre(shifted, degree, time)
    if (shifted[0] <= 0) return time
    const stride = safeStride(degree, until - time)
    if (stride >= until - time) return Infinity
    if (!(time + stride > time)) return time
    time += stride
  }
  return time
}

/** Rewrites a polynomial in powers of the time since `origin`. */
export function recentre(terms: Float64Array, degree: number, origin: number): void {
  for (let done = 0; done < degree; done++) {
    let above = terms[degree]
    for (let k = degree - 1; k >= done; k--) above = terms[k] += origin * above
  }
}

/** How far `shifted` surely stays above zero, by the parabola that bends down at least as hard as it can. */
function safeStride(degree: number, most: number): number {
  const value = shifted[0]
  const slope = shifted[1]
  let safe = 0
  let unsafe = most
  let window = most
  for (let tries = 0; tries < 8; tries++) {
    let bend = 0
    for (let k = degree; k >= 2; k--) bend = bend * window + Math.max(0, -shifted[k])
    const root = Math.sqrt(slope * slope + 4 * bend * value)
    const zero = slope > 0 ? (slope + root) / (2 * bend) : (2 * value) / (root - slope)
    if (zero > safe) safe = Math.max(safe, Math.min(zero, window))
    if (!(zero >= window)) unsafe = window
    if (4 * safe >= unsafe) break
    window = safe > 0 ? Math.sqrt(safe) * Math.sqrt(unsafe) : unsafe / 1e6
  }
  return safe
}

/** The terms of |d|² − reach², where d is a vector whose two components are polynomials. */
export function squaredGap(
  dx: Float64Array,
  dy: Float64Array,
  degree: number,
  reach: number,
  into: Float64Array,
): void {
  into.fill(0, 0, 2 * degree + 1)
  for (let k = 0; k <= degree; k++) {
    for (let l = 0; l <= degree; l++) into[k + l] += dx[k] * dx[l] + dy[k] * dy[l]
  }
  const distance = Math.sqrt(into[0])
  into[0] = (distance - reach) * (distance + reach)
}
