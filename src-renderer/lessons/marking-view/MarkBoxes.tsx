import { memo, type KeyboardEvent, type ReactElement } from 'react'
import type { ItemName } from '../../../src-shared/lesson/marking.ts'
import { say } from '../../../src-shared/words/say.ts'
import { setMark } from '../../state/teaching/class-marks.ts'
import { settleDrafts } from '../../ui/drafts.ts'
import { NumberBox } from '../../ui/NumberBox.tsx'
import { formatNumber } from '../../ui/numbers.ts'
import { TextBox } from '../../ui/TextBox.tsx'
import type { Answered } from './Given.tsx'
import { parseMark } from './parse-mark.ts'

interface Props extends ItemName {
  /** What tells these boxes from the others on the screen. */
  readonly about: string
  readonly place: number
  readonly worth: number
  readonly mark: number | undefined
  readonly isTeachers: boolean
  readonly comment: string
}

/** Its props are plain values, so that one mark does not draw a whole class's boxes again. */
const Boxes = memo(function Boxes({ about, place, step, part, worth, mark, isTeachers, comment }: Props) {
  return (
    <div className="mark-boxes">
      {worth > 0 && (
        <NumberBox
          name={say('marking.markFor', { about })}
          label={null}
          className="mark-box"
          placeholder={mark === undefined ? say('marking.mark') : formatNumber(mark, 6)}
          value={isTeachers ? mark : undefined}
          min={0}
          max={worth}
          parse={(text) => parseMark(text, worth)}
          onChange={(typed) => setMark(place, { step, part, mark: typed })}
          onClear={() => setMark(place, { step, part, mark: undefined })}
        />
      )}
      {worth > 0 && <span className="soft">/ {formatNumber(worth, 6)}</span>}
      <TextBox
        name={say('marking.commentFor', { about })}
        label={null}
        className="comment-box"
        placeholder={say('marking.comment')}
        text={comment}
        onCommit={(typed) => setMark(place, { step, part, comment: typed.trim() || undefined })}
      />
    </div>
  )
})

export function MarkBoxes({ about, row, column, cell }: Answered & Pick<Props, 'about'>): ReactElement {
  const [{ step, part, worth }, { mark, isTeachers, comment }] = [column, cell]
  return <Boxes place={row.place} {...{ about, step, part, worth, mark, isTeachers, comment }} />
}

/** For a list of these boxes. Enter or ↓ goes to the same box of the next answer, and Shift+Enter or ↑ to the one before. */
export function moveBetweenBoxes(event: KeyboardEvent<HTMLElement>): void {
  const way = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key]
  const kind = ['.mark-box', '.comment-box'].find((each) => (event.target as Element).closest(each))
  if (!way || !kind || event.nativeEvent.isComposing || !settleDrafts()) return
  event.preventDefault()
  const boxes = [...event.currentTarget.querySelectorAll(kind)].map((field) => field.querySelector('input')!)
  const next = boxes[boxes.indexOf(event.target as HTMLInputElement) + way] as HTMLInputElement | undefined
  next?.focus()
  next?.closest('li')?.scrollIntoView({ block: 'nearest' })
}
