import type { ReactElement } from 'react'
import type { FitValue } from '../../../src-shared/data/fit-values.ts'
import { thingLabel } from '../../../src-shared/draw/scene/thing-label.ts'
import { siUnitOf, type MeasuredData } from '../../../src-shared/lesson/data.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { massOf, type Scene } from '../../../src-shared/physics/scene.ts'
import { isHidden } from '../../../src-shared/run/hidden.ts'
import { localised } from '../../../src-shared/words/decimal-mark.ts'
import { figures, withUnit } from '../../../src-shared/words/figures.ts'
import { say } from '../../../src-shared/words/say.ts'
import type { Outcome } from '../../state/data/fitting.ts'
import { columnName } from './ColumnsDialog.tsx'

interface Props {
  readonly outcome: Outcome
  readonly data: MeasuredData
  readonly orb: number
  readonly view: Lesson['view']
}

/** Motion gives these only in proportion to the mass, so a wrong mass fits just as well and leaves no sign. */
const GO_WITH_MASS: readonly FitValue['name'][] = ['stiffness', 'damping', 'drag', 'dragInAir']

export function valueName(scene: Scene, { name, of }: FitValue): string {
  const own = say(`fit.value.${name}`)
  const isAlone = of && scene[of.kind]?.length === 1
  return of && !isAlone ? say('fit.valueOf', { value: own, thing: thingLabel(scene, of) }) : own
}

/** The uncertainty to two significant digits, and the value to the same decimal place. */
function plusOrMinus(value: number, given: number): string {
  const uncertainty = Math.max(given, 1e-6 * Math.abs(value))
  const place = Math.floor(Math.log10(Number(uncertainty.toPrecision(2)))) - 1
  const written = (number: number): string =>
    place <= 0 && place >= -8
      ? localised(number.toFixed(-place))
      : figures(number, Math.max(1, Math.floor(Math.log10(Math.abs(number) || 1)) - place + 1))
  return uncertainty > 0 ? `${written(value)} ± ${written(uncertainty)}` : figures(value)
}

/** A line never breaks between the number and its unit. */
function amount(value: number, unit: string, digits?: number): string {
  return withUnit(value, unit, digits).replace(' ', '\u00a0')
}

export function FitResult({ outcome: { scene, chosen, result }, data, orb, view }: Props): ReactElement {
  if ('fault' in result) {
    const value =
      'key' in result
        ? valueName(
            scene,
            chosen.find(({ key }) => key === result.key)!,
          )
        : ''
    return <p className="data-warning">{say(`fit.fault.${result.fault}`, { value })}</p>
  }
  const { values, series, clock, moved, matches, hasImpacts } = result
  const { vx, vy, radius } = scene.orbs[orb]
  const turned = data.roles.filter((role) => series.some(({ is, isTurned }) => isTurned && is === role.is))
  const scatters = series.map(({ is, scatter }) => amount(scatter, siUnitOf(is), 2))
  const needsMass =
    chosen.some(({ name }) => GO_WITH_MASS.includes(name)) &&
    !chosen.some(({ name }) => name === 'mass') &&
    !isHidden(view, { quantity: 'mass', orb })
  return (
    <>
      {chosen.map((each, n) => (
        <p key={each.key} className="data-value figures">
          {valueName(scene, each)} ={' '}
          <span>{`${plusOrMinus(values[n].value, values[n].uncertainty)} ${each.unit}`}</span>
        </p>
      ))}
      {needsMass && (
        <p>{say('fit.assumedMass', { mass: amount(massOf(scene.orbs[orb], scene.massRule), 'kg') })}</p>
      )}
      {!matches && <p className="data-warning">{say('fit.mismatch', { hasImpacts })}</p>}
      {chosen.map(
        (each, n) =>
          values[n].isAtLimit && (
            <p key={each.key} className="data-warning">
              {say('fit.atLimit', { value: valueName(scene, each) })}
            </p>
          ),
      )}
      {turned.length > 0 && (
        <p>{say('fit.turned', { names: turned.map(({ column }) => columnName(data, column)) })}</p>
      )}
      <p>
        {clock === undefined
          ? say('fit.started', {
              speed: amount(Math.hypot(vx, vy), 'm/s'),
              isMoved: moved > 1e-3 * radius,
              moved: amount(moved, 'm'),
            })
          : say('fit.clocked', { time: amount(clock, 's') })}
      </p>
      <p className="note">{say('fit.confidence', { scatters })}</p>
    </>
  )
}
