import type { ReactElement } from 'react'
import { denoised } from '../../src-shared/words/figures.ts'
import { QUANTITY_COLORS, STAGE_COLORS } from '../../src-shared/draw/scene/theme.ts'
import { quantityName } from '../../src-shared/run/quantities.ts'
import { say } from '../../src-shared/words/say.ts'
import { useMeasures, useSeries } from '../state/playback/readings.ts'
import { useHidden } from '../state/editing/view-actions.ts'
import { useTheme } from '../ui/theme.ts'
import { Plot } from './Plot.tsx'
import { PlotNote } from './PlotNote.tsx'
import { Reading } from './Reading.tsx'
import { ExportMenu } from './ExportMenu.tsx'
import { DASHES, DOTS, timeTable, useTimeChart } from './time-chart.ts'

const KINDS = ['kinetic', 'potential', 'thermal'] as const
const LABELS = ['energy.kinetic', 'energy.potential', 'energy.thermal', 'energy.total'] as const
const MEASURES = ([...KINDS, 'energy'] as const).map((quantity) => ({ quantity }))
const headings = (): string[] => MEASURES.map(({ quantity }) => `${say(quantityName(quantity))} (J)`)

/** Bars for where the energy is now, beside curves for where it has been. */
export function Energy(): ReactElement {
  const hidden = MEASURES.every(useHidden())
  const { theme } = useTheme()
  const data = useSeries(MEASURES)
  const values = useMeasures(MEASURES)
  const colors = [...KINDS.map((kind) => QUANTITY_COLORS[theme][kind].css), STAGE_COLORS[theme].text.css]
  const curves = LABELS.map((label, column) => ({
    label: say(label),
    data,
    column,
    color: colors[column],
    dash: column < KINDS.length ? DASHES[column] : DOTS,
  }))
  const { chart, range, isBlank, onPoint } = useTimeChart(say('energy.title'), 'J', curves)
  // The scale comes from the whole run, so it holds still as the playhead moves.
  const known = values.filter((value) => !Number.isNaN(value))
  const [least, most] = [Math.min(range[0], ...known), Math.max(range[1], ...known)]
  const share = (joules: number): string => `${(100 * joules) / (most - least) || 0}%`

  return (
    <div className="split-pane">
      <table className="energy-bars figures" aria-label={say('energy.now')}>
        <tbody>
          {LABELS.map((label, row) => (
            <tr key={label}>
              <th scope="row">{say(label)}</th>
              <td className="bar-cell">
                <div>
                  <i style={{ left: share(-least) }} />
                  <span
                    style={{
                      left: share(Math.min(0, values[row]) - least),
                      width: share(Math.abs(values[row])),
                      background: colors[row],
                    }}
                  />
                </div>
              </td>
              <td>
                <Reading measure={MEASURES[row]} value={denoised(values[row], most - least)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="graph-pane optional">
        <div className="graph-bar">
          <h2>{chart.title}</h2>
          <ExportMenu
            subject={say('energy.title')}
            chart={chart}
            table={() => timeTable(MEASURES, headings())}
          />
        </div>
        <Plot chart={chart} onPoint={onPoint} />
        <PlotNote reason={hidden && say('energy.hidden')} isBlank={isBlank} />
      </div>
    </div>
  )
}
