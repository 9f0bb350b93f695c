import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { FitValue } from '../../../src-shared/data/fit-values.ts'
import { pointsOf } from '../../../src-shared/data/points.ts'
import { orbLabel } from '../../../src-shared/draw/scene/orb-label.ts'
import type { MeasuredData } from '../../../src-shared/lesson/data.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { say } from '../../../src-shared/words/say.ts'
import {
  cancelFit,
  isCurrent,
  isModelHidden,
  offeredValues,
  startFit,
  useFitting,
} from '../../state/data/fitting.ts'
import { hasOwnUnit } from '../../state/data/guess-roles.ts'
import { addFallingBall } from '../../state/data/scene-for-data.ts'
import { changeData } from '../../state/data/take-table.ts'
import { reportRefusal } from '../../state/notices.ts'
import { Picker } from '../../ui/Picker.tsx'
import { columnName } from './ColumnsDialog.tsx'
import { FitResult, valueName } from './FitResult.tsx'

interface Props {
  readonly lesson: Lesson
  readonly data: MeasuredData
  readonly orb: number
}

/** A crowd is offered only its first orbs. */
const MOST_ORBS = 40

export function FitPane({ lesson, data, orb }: Props): ReactElement {
  const { orbs } = lesson.scene
  const free = [...new Set([...orbs.slice(0, MOST_ORBS).keys(), orb])].filter(
    (each) => orbs[each]?.pinned === false,
  )
  const unlabelled = data.roles.filter((role) => !hasOwnUnit(data.columns, role))
  const isHidden = pointsOf(data).series.some(({ is }) => isModelHidden(lesson, orb, is))
  return (
    <div className="data-fit" role="group" aria-label={say('fit.pane')} tabIndex={0}>
      {free.length > 1 && (
        <Picker
          name={say('data.orb')}
          options={free.map((each) => [each, orbLabel(orbs, each)] as const)}
          value={orb}
          onChange={(each) => reportRefusal(changeData({ orb: orbs[each].id ?? each }))}
        />
      )}
      {orb < 0 ? (
        <>
          <p>{say('data.noOrb')}</p>
          {orbs.length === 0 && (
            <Button className="button" onPress={addFallingBall}>
              {say('data.addBall')}
            </Button>
          )}
        </>
      ) : isHidden ? (
        <p>{say('fit.hidden')}</p>
      ) : (
        <Fit {...{ lesson, data, orb }} />
      )}
      {unlabelled.length > 0 && (
        <p className="note">
          {say('data.takenAs', {
            columns: unlabelled.map(({ column, unit }) =>
              say('data.inUnit', { name: columnName(data, column), unit }),
            ),
          })}
        </p>
      )}
    </div>
  )
}

function Fit({ lesson, data, orb }: Props): ReactElement {
  const { picked, running, outcome } = useFitting()
  const offered = offeredValues(lesson, orb)
  if (offered.length === 0) return <p>{say('fit.locked')}</p>
  const first = offered.find(({ key }) => key === picked[0]) ?? offered[0]
  const rest = offered.filter((each) => each !== first)
  const second = rest.find(({ key }) => key === picked[1])
  const pick = (...values: (FitValue | undefined)[]): void =>
    useFitting.setState({ picked: values.flatMap((each) => each?.key ?? []) })
  const named = (values: readonly FitValue[]): (readonly [FitValue, string])[] =>
    values.map((each) => [each, valueName(lesson.scene, each)])
  // A value that has been hidden since it was fitted is not shown.
  const isShown =
    outcome &&
    isCurrent(outcome, lesson) &&
    outcome.chosen.every(({ key }) => offered.some((each) => each.key === key))
  return (
    <>
      <div className="data-choices">
        <Picker
          name={say('fit.first')}
          options={named(offered)}
          value={first}
          onChange={(each) => pick(each, second)}
        />
        <Picker<FitValue | undefined>
          name={say('fit.second')}
          options={[[undefined, say('fit.nothingElse')], ...named(rest)]}
          value={second}
          onChange={(each) => pick(first, each)}
        />
        <Button
          className={running ? 'button small' : 'button small primary'}
          onPress={() => (running ? cancelFit() : void startFit(second ? [first, second] : [first]))}
        >
          {say(running ? 'fit.cancel' : 'fit.start')}
        </Button>
      </div>
      <div role="status" aria-label={say('fit.result')} className="data-result">
        {running ? (
          <p>{say('fit.running')}</p>
        ) : (
          isShown && <FitResult {...{ outcome, data, orb }} view={lesson.view} />
        )}
      </div>
      {!running && !isShown && <p className="note">{say('fit.about')}</p>}
    </>
  )
}
