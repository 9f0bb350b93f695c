/** `npm run sweep [FIRST] [LAST]`: the sweep over a range of seeds, with more orbs and for longer than in `npm test`. */
import { faultsIn, sweepCase } from './sweep.ts'

const COUNTS = [3, 8, 15, 23, 24, 25, 40, 63, 64, 65, 100, 200, 300, 501]
const [first = 1, last = first + 199] = process.argv.slice(2).map(Number)

let failed = 0
for (let seed = first; seed <= last; seed++) {
  const tried = sweepCase(seed, COUNTS)
  const began = performance.now()
  const faults = faultsIn(tried, tried.scenes[0].orbs.length < 80 ? 12 : 4)
  const seconds = ((performance.now() - began) / 1000).toFixed(1)
  console.log(`${faults.length > 0 ? 'FAIL' : 'ok'} ${tried.name} (${seconds} s)`)
  for (const fault of faults) console.log(`  ${fault}`)
  failed += Number(faults.length > 0)
}
console.log(`${last - first + 1 - failed} of ${last - first + 1} scenes keep the laws`)
process.exitCode = failed > 0 ? 1 : 0
