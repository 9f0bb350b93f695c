import type { ReactElement } from 'react'
import { figure } from '../../src-shared/java/bounce/masses.ts'
import type { Disc, Pair } from '../../src-shared/java/bounce/pair.ts'
import type { Verdict } from '../../src-shared/java/bounce/verdicts.ts'
import { say } from '../../src-shared/words/say.ts'

const [WIDTH, HEIGHT, MARGIN] = [124, 84, 5]
/** In pixels. A speck beside a sun is drawn larger than it is. */
const [LEAST_RADIUS, LONGEST_ARROW, ARROWHEAD] = [2, 24, 5]

/** Three cells of a table: the pair before, after the student's bounce and after the exact one, all to one scale. */
export function TrialPictures({
  verdict: { before, after, exact },
}: {
  readonly verdict: Verdict
}): ReactElement {
  const discs = [...before, ...exact]
  const span = (axis: 'x' | 'y'): { middle: number; length: number } => {
    const ends = discs.flatMap((disc) => [disc[axis] - disc.radius, disc[axis] + disc.radius])
    const [least, most] = [Math.min(...ends), Math.max(...ends)]
    return { middle: (least + most) / 2, length: most - least }
  }
  const [across, up] = [span('x'), span('y')]
  const zoom = Math.min((WIDTH - 1.5 * LONGEST_ARROW) / across.length, (HEIGHT - LONGEST_ARROW) / up.length)
  const arrowZoom = LONGEST_ARROW / (Math.max(...discs.map(({ vx, vy }) => Math.hypot(vx, vy))) || Infinity)
  const inPixels = ({ x, y, vx, vy, radius }: Disc): Disc => ({
    x: WIDTH / 2 + zoom * (x - across.middle),
    y: HEIGHT / 2 - zoom * (y - up.middle),
    vx: arrowZoom * vx,
    vy: -arrowZoom * vy,
    radius: Math.max(LEAST_RADIUS, zoom * radius),
  })
  const picture = (pair: Pair): ReactElement => {
    const shown = pair.map(inPixels)
    const isLost = shown.some(
      ({ x, y }) => Math.abs(x - WIDTH / 2) > WIDTH / 2 || Math.abs(y - HEIGHT / 2) > HEIGHT / 2,
    )
    return (
      <svg width={WIDTH} height={HEIGHT} role="img" aria-label={describe(pair)}>
        <title>{describe(pair)}</title>
        {shown.map(({ x, y, radius }, i) => (
          <circle key={i} className={`orb-${i}`} cx={x} cy={y} r={radius} />
        ))}
        {shown.map((disc, i) => (
          <path key={i} className={`orb-${i}`} d={arrow(disc)} />
        ))}
        {isLost && (
          <text x={WIDTH / 2} y={HEIGHT - MARGIN}>
            {say('bounce.thrownOut')}
          </text>
        )}
      </svg>
    )
  }
  return (
    <>
      <td>{picture(before)}</td>
      <td className="soft">{after ? picture(after) : say('bounce.nothingToDraw')}</td>
      <td>{picture(exact)}</td>
    </>
  )
}

function describe(pair: Pair): string {
  return pair
    .map(({ x, y, vx, vy }, i) =>
      say('bounce.picture', {
        orb: i === 0 ? 'first' : 'second',
        x: figure(x),
        y: figure(y),
        vx: figure(vx),
        vy: figure(vy),
      }),
    )
    .join(' ')
}

function arrow({ x, y, vx, vy }: Disc): string {
  const length = Math.hypot(vx, vy)
  if (length < 1) return ''
  const [backX, backY] = [vx, vy].map((part) => (-Math.min(ARROWHEAD, length) * part) / length)
  const barb = (side: number): string => `${x + vx + backX + side * backY} ${y + vy + backY - side * backX}`
  return `M${x} ${y}l${vx} ${vy}M${barb(0.6)}L${x + vx} ${y + vy}L${barb(-0.6)}`
}
