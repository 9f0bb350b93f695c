import { useMemo, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { QUANTITY_COLORS, STAGE_COLORS } from '../../src-shared/draw/scene/theme.ts'
import type { Table } from '../../src-shared/export/table.ts'
import { swapScene } from '../../src-shared/lesson/editing/edits.ts'
import { isComparable } from '../../src-shared/run/viewing.ts'
import { say } from '../../src-shared/words/say.ts'
import { forAResult } from '../state/deadline.ts'
import { useDocument } from '../state/document/document.ts'
import { takeOrbsAway } from '../state/editing/orb-actions.ts'
import { play, restart } from '../state/playback/playback.ts'
import { usePlayback } from '../state/playback/playback-state.ts'
import { useSeries } from '../state/playback/readings.ts'
import { sameStart } from '../state/document/scene-changes.ts'
import { useHidden } from '../state/editing/view-actions.ts'
import { formatNumber } from '../ui/numbers.ts'
import { useTheme } from '../ui/theme.ts'
import { diagnose, FAULTS, type Fault } from './faults.ts'
import { Plot } from './Plot.tsx'
import { PlotNote } from './PlotNote.tsx'
import { ExportMenu } from './ExportMenu.tsx'
import { DASHES, timeTable, useTimeChart } from './time-chart.ts'

const MEASURES = [{ quantity: 'mechanical' }] as const

const TRIAL_MS = 1000
const VERDICTS = {
  cured: 'compare.cured',
  step: 'compare.stepTooLong',
  untried: 'compare.untried',
} as const

/** Both methods' energy curves. While this tab is open the stage shows the two methods side by side. */
export function Compare(): ReactElement {
  const comparable = useDocument((state) => isComparable(state.lesson.scene))
  return comparable ? <BothMethods /> : <p className="empty-pane soft">{say('compare.cannot')}</p>
}

function BothMethods(): ReactElement {
  const hidden = useHidden()(MEASURES[0])
  const { theme } = useTheme()
  const scene = useDocument((state) => state.lesson.scene)
  const achievedFps = usePlayback((playback) => playback.achievedFps)
  const { chart, isBlank, onPoint } = useTimeChart(say('quantity.mechanical'), 'J', [
    {
      label: say('compare.exact'),
      color: STAGE_COLORS[theme].text.css,
      data: useSeries(MEASURES, true),
      column: 0,
    },
    {
      label: say('compare.classroom'),
      color: QUANTITY_COLORS[theme].impulse.css,
      dash: DASHES[1],
      data: useSeries(MEASURES),
      column: 0,
    },
  ])
  const fault = FAULTS.find(({ lesson }) => sameStart(lesson.scene, scene))
  const diagnosis = useMemo(() => fault && diagnose(fault, scene, forAResult(TRIAL_MS)), [fault, scene])
  return (
    <div className="split-pane">
      <div className="readings">
        <dl className="figures">
          <dt>{say('compare.achieved')}</dt>
          <dd className={achievedFps === undefined ? 'soft' : undefined}>
            {achievedFps === undefined ? say('compare.whenPlaying') : `${formatNumber(achievedFps, 2)} /s`}
          </dd>
        </dl>
        <div className="chips" role="group" aria-label={say('compare.causeFault')}>
          {FAULTS.map((each) => (
            <Button
              key={each.label}
              className="chip"
              aria-current={each === fault}
              onPress={() => cause(each)}
            >
              {say(each.label)}
            </Button>
          ))}
        </div>
        <p className="soft" role="status" aria-label={say('compare.fault')}>
          {!fault ? (
            say('compare.chooseFault')
          ) : diagnosis && diagnosis !== 'fault' ? (
            say(VERDICTS[diagnosis])
          ) : (
            <>
              {fault.cause(scene)} <b>{say('compare.cure')}</b> {say(fault.cure)}
            </>
          )}
        </p>
      </div>
      <div className="graph-pane">
        <div className="graph-bar">
          <h2>{chart.title}</h2>
          <ExportMenu subject={say('compare.subject')} chart={chart} table={bothTables} />
        </div>
        <Plot chart={chart} onPoint={onPoint} />
        <PlotNote reason={hidden && say('energy.hidden')} isBlank={isBlank} />
      </div>
    </div>
  )
}

function cause({ lesson: shown }: Fault): void {
  restart()
  takeOrbsAway((lesson) => swapScene(lesson, shown))
  play()
}

/** The methods have rows at different times, so one table follows the other. */
async function bothTables(): Promise<Table> {
  const headings = [`${say('quantity.mechanical')} (J)`]
  const [classroom, exact] = [await timeTable(MEASURES, headings), await timeTable(MEASURES, headings, true)]
  return {
    headings: [say('compare.method'), ...classroom.headings],
    rows: [
      ...classroom.rows.map((row) => [say('compare.classroom'), ...row]),
      ...exact.rows.map((row) => [say('compare.exact'), ...row]),
    ],
  }
}
