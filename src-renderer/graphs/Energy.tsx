import type { ReactElement } from 'react'
import { denoised } from '../../src-shared/words/figures.ts'
import { QUANTITY_COLORS, STAGE_COLORS } from '../../src-shared/draw/scene/theme.ts'
import { quantityName } from '../../src-shared/run/quantities.ts'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { useMeasures, useSeries } from '../state/playback/readings.ts'
import { useHidden } from '../state/editing/view-actions.ts'
import { useTheme } from '../ui/theme.ts'
import { energyRows } from './energy-rows.ts'
import { Plot } from './Plot.tsx'
import { PlotNote } from './PlotNote.tsx'
import { Reading } from './Reading.tsx'
import { ExportMenu } from './ExportMenu.tsx'
import { DASHES, DOTS, timeTable, useTimeChart } from './time-chart.ts'

/** Bars for where the energy is now, beside curves for where it has been. */
export function Energy(): ReactElement {
  const scene = useDocument((state) => state.lesson.scene)
  const [work] = useMeasures([{ quantity: 'work' }])
  const rows = energyRows(scene, work)
  const measures = rows.map(({ quantity }) => ({ quantity }))
  const headings = rows.map(({ quantity }) => `${say(quantityName(quantity))} (J)`)
  const hidden = measures.every(useHidden())
  const { theme } = useTheme()
  const data = useSeries(measures)
  const values = useMeasures(measures)
  const colors = rows.map(
    ({ color }) => (color ? QUANTITY_COLORS[theme][color] : STAGE_COLORS[theme].text).css,
  )
  const curves = rows.map(({ label, color }, column) => ({
    label: say(label),
    data,
    column,
    color: colors[column],
    dash: color ? DASHES[column % DASHES.length] : DOTS,
  }))
  const { chart, range, isBlank, onPoint } = useTimeChart(say('energy.title'), 'J', curves)
  // The scale comes from the whole run, so it holds still as the playhead moves.
  const known = values.filter((value) => !Number.isNaN(value))
  const [least, most] = [Math.min(range[0], ...known), Math.max(range[1], ...known)]
  const share = (joules: number): string => `${(100 * joules) / (most - least) || 0}%`

  return (
    <div className="split-pane">
      <table
        className="energy-bars figures"
        data-crowded={rows.length > 5 || undefined}
        aria-label={say('energy.now')}
      >
        <tbody>
          {rows.map(({ label, quantity }, row) => (
            <tr key={label} className={quantity}>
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
                <Reading measure={measures[row]} value={denoised(values[row], most - least)} />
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
            table={() => timeTable(measures, headings)}
          />
        </div>
        <Plot chart={chart} onPoint={onPoint} />
        <PlotNote reason={hidden && say('energy.hidden')} isBlank={isBlank} />
      </div>
    </div>
  )
}
