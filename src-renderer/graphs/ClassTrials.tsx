import { useState, type ReactElement } from 'react'
import { QUANTITY_COLORS } from '../../src-shared/draw/scene/theme.ts'
import type { Table } from '../../src-shared/export/table.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { hasOwnNumbers } from '../../src-shared/lesson/own-numbers.ts'
import type { TrialPlot } from '../../src-shared/lesson/work.ts'
import type { MarkedClass, Row } from '../../src-shared/marking/mark-class.ts'
import { say } from '../../src-shared/words/say.ts'
import { shownColumns } from '../state/teaching/trials.ts'
import { Check } from '../ui/Check.tsx'
import { Picker } from '../ui/Picker.tsx'
import { useTheme } from '../ui/theme.ts'
import type { Curve } from './chart.ts'
import { ExportMenu } from './ExportMenu.tsx'
import { Plot } from './Plot.tsx'
import { chosenPlot, trialChart } from './trial-chart.ts'
import { AxisPicker } from './Trials.tsx'

/** Every student's trials on one plot. It names nobody until one student's points are picked out. */
export function ClassTrials({ marked }: { readonly marked: MarkedClass }): ReactElement {
  const { theme } = useTheme()
  const { lesson: own } = marked.key
  const rows = marked.rows.filter(({ paper }) => paper.work?.trials?.length)
  const [plot, setPlot] = useState(() => commonestPlot(own, rows))
  const [picked, pick] = useState<number>()
  const owners = rows.flatMap((row) => row.paper.work!.trials!.map(() => row))
  const trials = rows.flatMap(({ paper }) => paper.work!.trials!)
  const lesson = { ...own, work: { trials, plot: { ...plot, means: false } } }
  const shown = trials.length > 0 && trialChart(lesson, theme)
  if (!shown) return <p className="soft">{say('marking.trials.none')}</p>

  const columns = shownColumns(lesson)
  const [xs, ys] = [plot.x, plot.y].map(({ column, power }) =>
    columns[column].values.map((value) => value ** power),
  )
  const plotted = [...owners.keys()].filter((at) => Number.isFinite(xs[at] + ys[at]))
  const theirs = plotted.filter((at) => owners[at].place === picked)
  const count = new Set(plotted.map((at) => owners[at])).size
  const differ = rows.some((row) =>
    row.lesson.steps?.some((step, index) => step.trials && hasOwnNumbers(row.lesson, index)),
  )
  const pickedOut: Curve = {
    label: '',
    color: QUANTITY_COLORS[theme].kinetic.css,
    dots: true,
    dotRadius: 7,
    xs: theirs.map((at) => xs[at]),
    ys: theirs.map((at) => ys[at]),
  }
  const chart = { ...shown.chart, curves: [...shown.chart.curves, pickedOut] }
  const table = (): Table => ({
    headings: [
      say('gradebook.names'),
      ...columns.map(({ label, unit }) => (unit.name ? `${label} (${unit.name})` : label)),
    ],
    rows: owners.map(({ names }, at) => [names, ...columns.map(({ values }) => values[at])]),
  })
  return (
    <div className="class-trials">
      <div className="marking-controls">
        <AxisPicker
          name={say('marking.trials.y')}
          lesson={lesson}
          axis={plot.y}
          onChange={(y) => setPlot({ ...plot, y })}
        />
        <span className="soft">{say('marking.trials.against')}</span>
        <AxisPicker
          name={say('marking.trials.x')}
          lesson={lesson}
          axis={plot.x}
          onChange={(x) => setPlot({ ...plot, x })}
        />
        <Check
          label={say('marking.trials.fit')}
          checked={plot.fit}
          onChange={(fit) => setPlot({ ...plot, fit })}
        />
        <Picker
          name={say('marking.trials.pickOut')}
          options={[
            [undefined, say('marking.trials.nobody')],
            ...rows.map(({ place, names }) => [place, names] as const),
          ]}
          value={picked}
          onChange={pick}
        />
        <ExportMenu subject={say('marking.trials.file')} table={table} chart={chart} />
      </div>
      <h2>{chart.title}</h2>
      <Plot chart={chart} />
      <p className="soft" role="status">
        {say('marking.trials.count', { trials: plotted.length, count })}{' '}
        {shown.leftOff > 0 && say('trials.leftOff', { count: shown.leftOff })} {shown.bars}{' '}
        {differ && say('marking.trials.ownNumbers')} <strong>{shown.fit}</strong>
      </p>
    </div>
  )
}

/** The axes that most students chose. */
function commonestPlot(lesson: Lesson, rows: readonly Row[]): TrialPlot {
  const plots = rows
    .filter(({ paper }) => paper.work?.plot)
    .map(({ paper }) => chosenPlot({ ...lesson, work: paper.work }))
  const axes = plots.map(({ x, y }) => [x.column, x.power, y.column, y.power].join())
  const counts = axes.map((each) => axes.filter((other) => other === each).length)
  return { ...(plots[counts.indexOf(Math.max(...counts))] ?? chosenPlot(lesson)), fit: false }
}
