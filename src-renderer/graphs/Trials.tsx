import { Columns3, X } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { figuresTo } from '../../src-shared/words/plus-minus.ts'
import type { Table } from '../../src-shared/export/table.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { POWERS, type Axis, type TrialPlot } from '../../src-shared/lesson/work.ts'
import { hasNoise } from '../../src-shared/run/uncertainty.ts'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { currentStep, doWork, openStep, usePlayer } from '../state/teaching/player.ts'
import { showsMeans } from '../state/teaching/trial-means.ts'
import { deleteTrial, recordTrial, repeatTrial, runTrial, shownColumns } from '../state/teaching/trials.ts'
import { Check } from '../ui/Check.tsx'
import { afterDrafts } from '../ui/drafts.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { Picker } from '../ui/Picker.tsx'
import { useTheme } from '../ui/theme.ts'
import { Plot } from './Plot.tsx'
import { ExportMenu } from './ExportMenu.tsx'
import { chosenPlot, raised, trialChart } from './trial-chart.ts'
import { TrialColumns } from './TrialColumns.tsx'
import { TrialMeans } from './TrialMeans.tsx'
import { translated } from '../../src-shared/words/lesson-words.ts'
import './trials.css'

/** The table of trials, beside a plot of any two of its columns. */
export function Trials(): ReactElement {
  const [choosing, setChoosing] = useState(false)
  return (
    <>
      <TableAndPlot onChoose={() => setChoosing(true)} />
      {choosing && <TrialColumns onClose={() => setChoosing(false)} />}
    </>
  )
}

function TableAndPlot({ onChoose }: { readonly onChoose: () => void }): ReactElement {
  const lesson = useDocument((state) => state.lesson)
  const { theme } = useTheme()
  const isAuthor = usePlayer().role === 'author'
  const step = currentStep()
  const shown = trialChart(lesson, theme)
  // A lesson's columns are its author's, and its questions count on them.
  const mayChoose = isAuthor || !lesson.staging || !useDocument.getState().original.trials
  if (!shown) {
    return (
      <div className="empty-pane trials-empty">
        <p className="soft">{say('trials.about')}</p>
        <Button className="button" onPress={onChoose}>
          {say('trials.chooseColumns')}
        </Button>
      </div>
    )
  }
  const plot = chosenPlot(lesson)
  const mayRepeat = hasNoise(lesson.trials) && Boolean(lesson.work?.trials?.length)
  const change = (changed: Partial<TrialPlot>): void =>
    doWork((work) => ({ ...work, plot: { ...plot, ...changed } }))
  return (
    <div className="trials">
      <div className="trials-side">
        <div className="trials-bar">
          <RecordButton lesson={lesson} />
          {mayRepeat && step?.trials !== undefined && !isAuthor && (
            <Button className="button small" onPress={() => void repeatTrial()}>
              {say('trials.repeat')}
            </Button>
          )}
          {mayRepeat && (
            <Check
              label={say('trials.means')}
              checked={plot.means ?? false}
              onChange={(means) => change({ means })}
            />
          )}
          {mayChoose && (
            <IconButton
              icon={Columns3}
              label={say('trials.chooseColumns')}
              className="small"
              onPress={onChoose}
            />
          )}
          <ExportMenu subject={say('trials.subject')} chart={shown.chart} table={() => tableOf(lesson)} />
        </div>
        {mayRepeat && showsMeans(lesson) ? <TrialMeans lesson={lesson} /> : <Rows lesson={lesson} />}
      </div>
      <div className="trials-side">
        <div className="trials-bar axes">
          <AxisPicker
            name={say('trials.yAxis')}
            lesson={lesson}
            axis={plot.y}
            onChange={(y) => change({ y })}
          />
          <span className="soft">{say('trials.against')}</span>
          <AxisPicker
            name={say('trials.xAxis')}
            lesson={lesson}
            axis={plot.x}
            onChange={(x) => change({ x })}
          />
        </div>
        {lesson.work?.trials?.length ? (
          <Plot chart={shown.chart} />
        ) : (
          <p className="empty-pane soft">{say('trials.emptyPlot')}</p>
        )}
      </div>
      <div className="trials-bar fit">
        <Check label={say('trials.fit')} checked={plot.fit} onChange={(fit) => change({ fit })} />
        <span role="status" aria-label={say('trials.fitted')} className="figures">
          {shown.fit}
        </span>
        {shown.bars && <p className="note">{shown.bars}</p>}
        {shown.leftOff > 0 && <p className="note">{say('trials.leftOff', { count: shown.leftOff })}</p>}
      </div>
    </div>
  )
}

/** Rows come only from a lesson's steps of trials. Any other step has another scene, or its clock at another time. */
function RecordButton({ lesson }: { readonly lesson: Lesson }): ReactElement | null {
  const { index, role } = usePlayer()
  const step = role === 'author' ? undefined : currentStep()
  const { steps = [] } = lesson
  if (step && !step.trials && steps.some(({ trials }) => trials)) {
    const lab = steps.slice(0, index).findLastIndex(({ trials }) => trials)
    return lab < 0 ? null : (
      <Button className="button small record" onPress={afterDrafts(() => openStep(lab))}>
        {say('trials.backToLab')}
      </Button>
    )
  }
  const runsFirst = step?.trials !== undefined && step.play !== undefined
  return (
    <Button className="button small record" onPress={() => void (runsFirst ? runTrial() : recordTrial())}>
      {runsFirst ? say('trials.runAndRecord') : say('trials.record')}
    </Button>
  )
}

function Rows({ lesson }: { readonly lesson: Lesson }): ReactElement {
  const columns = shownColumns(lesson)
  const trials = lesson.work?.trials ?? []
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight })
  }, [trials.length])
  return (
    <div ref={box} className="trial-rows" role="group" aria-label={say('trials.table')} tabIndex={0}>
      <table className="figures">
        <thead>
          <tr>
            <th scope="col">{say('trials.trial')}</th>
            {columns.map(({ label, unit }, place) => (
              <th key={place} scope="col">
                {label} <span className="unit">{unit.name}</span>
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {trials.map(({ name }, row) => (
            <tr key={row}>
              <th scope="row">{translated(name) ?? row + 1}</th>
              {columns.map(({ values, noise }, place) => (
                <td key={place}>{figuresTo(values[row], noise)}</td>
              ))}
              <td>
                <IconButton
                  icon={X}
                  label={say('trials.delete', { number: row + 1 })}
                  onPress={() => deleteTrial(row)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {trials.length === 0 && <p className="note">{say('trials.none')}</p>}
    </div>
  )
}

interface AxisProps {
  readonly name: string
  readonly lesson: Lesson
  readonly axis: Axis
  readonly onChange: (axis: Axis) => void
}

export function AxisPicker({ name, lesson, axis, onChange }: AxisProps): ReactElement {
  const columns = shownColumns(lesson)
  const options = POWERS.flatMap((power) =>
    columns.map(({ label }, column) => [{ column, power }, raised(label, power)] as const),
  )
  const [value] = options.find(([{ column, power }]) => column === axis.column && power === axis.power)!
  return <Picker {...{ name, options, value, onChange }} hideName />
}

function tableOf(lesson: Lesson): Table {
  const columns = shownColumns(lesson)
  return {
    headings: [
      say('trials.trial'),
      ...columns.map(({ label, unit }) => (unit.name ? `${label} (${unit.name})` : label)),
    ],
    rows: (lesson.work?.trials ?? []).map(({ name }, row) => [
      translated(name) ?? row + 1,
      ...columns.map(({ values }) => values[row]),
    ]),
  }
}
