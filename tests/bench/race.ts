/** How every row is timed and printed. */

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/**
 * Gives each side one turn to warm up, then `rounds` turns in rotation, so that a busy moment on the machine
 * falls on all alike. A turn gives its figures by name, and each figure's median is kept.
 */
export async function race(sides, rounds = 5) {
  const turns = Object.keys(sides).map(() => [])
  for (let round = 0; round <= rounds; round++) {
    for (const [side, turn] of Object.values<() => unknown>(sides).entries()) {
      const figures = await turn()
      if (round > 0) turns[side].push(figures)
    }
  }
  const medians = (rows) => Object.keys(rows[0]).map((key) => [key, median(rows.map((row) => row[key]))])
  return Object.fromEntries(
    Object.keys(sides).map((name, side) => [name, Object.fromEntries(medians(turns[side]))]),
  )
}

export function report(title, results, verdict) {
  const short = (value) =>
    value !== 0 && Math.abs(value) < 0.01 ? value.toExponential(1) : String(Number(value.toPrecision(3)))
  console.log(`\n${title}`)
  for (const [name, figures] of Object.entries(results)) {
    const cells = Object.entries(figures).map(([key, value]) => `${key}: ${short(value)}`)
    console.log(`  ${name.padEnd(21)} ${cells.join(', ')}`)
  }
  console.log(`  ${verdict}`)
}

export const times = (ratio) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}x`
