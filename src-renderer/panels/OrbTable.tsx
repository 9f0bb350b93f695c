import { Plus } from 'lucide-react'
import { memo, useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { orbColor, orbLetter } from '../../src-shared/draw/scene/orb-look.ts'
import { unitName } from '../../src-shared/words/figures.ts'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { reportRefusal } from '../state/notices.ts'
import { addOrbInView, setOrbs, toggleSelected } from '../state/editing/orb-actions.ts'
import { useUnits } from '../state/units.ts'
import { useWorkspace } from '../state/workspace.ts'
import { Check } from '../ui/Check.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { OrbField, type OrbKey } from './OrbField.tsx'
import { ORB_FIELD_NAMES, ORB_FIELDS } from '../../src-shared/lesson/kinds/orb.ts'
import type { Field } from '../../src-shared/lesson/kinds/kind.ts'
import './orb-table.css'

const COLUMNS: readonly (Pick<Field<unknown>, 'title' | 'column' | 'measures' | 'unit'> & { key: OrbKey })[] =
  [
    { key: 'name', title: 'orbField.name' },
    ...ORB_FIELD_NAMES.map((key) => ({ ...ORB_FIELDS[key], key })).filter(({ column }) => column),
  ]
/** Only this many rows exist at a time, beginning a little above the first in view. */
const ROWS_MADE = 13
const ROWS_ABOVE = 3
/** As in the style sheet. */
const ROW_REMS = 2
const PAGE = 100

function rowHeight(): number {
  return ROW_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize)
}

/** Every orb at time zero: the way to the whole stage by keyboard or screen reader. */
export function OrbTable(): ReactElement {
  const count = useDocument((state) => state.lesson.scene.orbs.length)
  const selected = useWorkspace((workspace) => workspace.selected)
  const chosen = useMemo(() => new Set(selected), [selected])
  const units = useUnits()
  const scroller = useRef<HTMLDivElement>(null)
  const [top, setTop] = useState(0)
  const first = Math.max(0, Math.min(top - ROWS_ABOVE, count - ROWS_MADE))
  const rows = Array.from({ length: Math.min(ROWS_MADE, count) }, (_, i) => first + i)

  useEffect(() => {
    if (selected.length === 1) reveal(scroller.current!, selected[0])
  }, [selected])

  const noteScroll = (): void => setTop(Math.floor(scroller.current!.scrollTop / rowHeight()))
  const moveFocus = (event: KeyboardEvent): void => {
    const cell = (event.target as Element).closest('td, th')
    const row = Number(cell?.parentElement?.getAttribute('aria-rowindex')) - 2
    const ends = event.ctrlKey || event.metaKey ? { Home: -count, End: count } : {}
    const steps: Record<string, number | undefined> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -PAGE,
      PageDown: PAGE,
      ...ends,
    }
    const step = steps[event.key]
    if (step === undefined || !(cell instanceof HTMLTableCellElement)) return
    event.preventDefault()
    const to = Math.max(0, Math.min(count - 1, row + step))
    const column = cell.cellIndex
    // A box acts as it is left, and its row may be about to go.
    cell.querySelector('input')?.blur()
    reveal(scroller.current!, to)
    flushSync(noteScroll)
    scroller
      .current!.querySelector<HTMLTableRowElement>(`[aria-rowindex="${to + 2}"]`)
      ?.cells[column].querySelector('input')
      ?.focus()
  }

  return (
    <div className="orb-table" ref={scroller} onScroll={noteScroll}>
      <table aria-label={say('orbTable.title')} aria-rowcount={count + 1}>
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col">
              {say('orbTable.orb')}{' '}
              <IconButton icon={Plus} label={say('orbTable.add')} className="small" onPress={addOrbInView} />
            </th>
            {COLUMNS.map(({ key, title, column, measures, unit }) => {
              const heading = column?.symbol ?? say(title)
              const shownUnit = measures ? unitName(units[measures]) : unit
              return (
                <th key={key} scope="col">
                  {shownUnit ? `${heading} (${shownUnit})` : heading}
                </th>
              )
            })}
            <th scope="col">{say('orbTable.pin')}</th>
          </tr>
        </thead>
        <tbody onKeyDownCapture={moveFocus}>
          <tr aria-hidden style={{ height: `${first * ROW_REMS}rem` }} />
          {rows.map((index) => (
            <Row key={index} index={index} selected={chosen.has(index)} />
          ))}
          <tr aria-hidden style={{ height: `${(count - first - rows.length) * ROW_REMS}rem` }} />
        </tbody>
      </table>
      {count === 0 && <p className="soft">{say('orbTable.empty')}</p>}
    </div>
  )
}

/** Scrolls no further than it takes to bring a row out from under the heading or the bottom edge. */
function reveal(scroller: HTMLElement, row: number): void {
  const height = rowHeight()
  scroller.scrollTop = Math.min(
    row * height,
    Math.max(scroller.scrollTop, (row + 2) * height - scroller.clientHeight),
  )
}

const Row = memo(function Row({
  index,
  selected,
}: {
  readonly index: number
  readonly selected: boolean
}): ReactElement | null {
  const orb = useDocument((state) => state.lesson.scene.orbs.at(index))
  if (!orb) return null
  const letter = orbLetter(index)
  return (
    <tr aria-rowindex={index + 2} className={selected ? 'selected' : undefined}>
      <th scope="row">
        <Check
          name={say('orbTable.select', { letter })}
          label={
            <>
              <span className="dot" style={{ background: orbColor(orb, index) }} />
              {letter}
            </>
          }
          checked={selected}
          onChange={() => toggleSelected(index)}
        />
      </th>
      {COLUMNS.map(({ key, title }) => (
        <td key={key}>
          <OrbField
            of={key}
            indices={[index]}
            name={say('orbTable.cell', { field: say(title), letter })}
            label={null}
            onRefusal={reportRefusal}
          />
        </td>
      ))}
      <td>
        <Check
          name={say('orbTable.pinOrb', { letter })}
          label={null}
          checked={orb.pinned}
          onChange={(pinned) => reportRefusal(setOrbs([index], () => ({ pinned })))}
        />
      </td>
    </tr>
  )
})
