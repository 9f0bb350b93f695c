/** Runs every row of the benchmark, or those named on the command line. */
import { cpus } from 'node:os'
import { accuracy } from './accuracy.ts'
import { denseGas, growth, settlingPile, thinGas } from './collisions.ts'
import { gif } from './gif.ts'
import { gravity } from './gravity.ts'
import { leak } from './leak.ts'
import { machines, vessel } from './machines.ts'
import { marking } from './marking.ts'
import { sliders } from './sliders.ts'
import { answering, drawing, galaxies, startUp } from './stage.ts'
import { memory, scrubbing } from './timeline.ts'

const ROWS = {
  gas: thinGas,
  dense: denseGas,
  pile: settlingPile,
  gravity,
  accuracy,
  machines,
  vessel,
  drawing,
  gif,
  growth,
  sliders,
  start: startUp,
  answering,
  galaxies,
  leak,
  memory,
  scrubbing,
  marking,
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(ROWS, name))
if (unknown) {
  console.error(`There is no row "${unknown}". Choose from: ${Object.keys(ROWS).join(', ')}.`)
  process.exit(1)
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`)
for (const name of asked.length > 0 ? asked : Object.keys(ROWS)) await ROWS[name]()
process.exit(0)
