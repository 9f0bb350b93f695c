import { orbLetter } from '../draw/scene/orb-look.ts'
import type { Scene } from '../physics/scene.ts'
import type { Frame } from '../run/frame.ts'

// oxlint-disable-next-line orblab/no-inline-words -- Programs read the command line's headings.
export const CSV_HEADER = 'time (s),orb,name,x (m),y (m),vx (m/s),vy (m/s),radius (m),mass (kg)\n'

/** One line for each orb of a frame, with numbers at full precision. */
export function csvRows(frame: Frame, scene: Scene): string {
  const { time, id, x, y, vx, vy, radius, mass } = frame
  return Array.from({ length: frame.count }, (_, i) => {
    const name = csvText(scene.orbs[id[i]].name ?? '')
    return `${[time, orbLetter(id[i]), name, x[i], y[i], vx[i], vy[i], radius[i], mass[i]].join(',')}\n`
  }).join('')
}

/** Text as one cell that a spreadsheet shows and never runs. */
export function csvText(text: string): string {
  // Where the list separator is a semicolon, a spreadsheet ignores our quotes and starts a new cell after one.
  const inert = text.replace(/\p{Cc}/gu, ' ').replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'")
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}
