import { useLayoutEffect, type ReactElement } from 'react'
import { Arrow as KonvaArrow, Circle, Rect, Text } from 'react-konva'
import { shows } from '../../../src-shared/lesson/view.ts'
import { colourToken } from '../../stage/colour-token.ts'
import { useCover } from '../../stage/covered.ts'
import { useMarks, type Arrow } from '../../stage/marks.ts'
import { toScreen } from '../../stage/pointer.ts'
import { useDocument } from '../../state/document/document.ts'
import { stageZoom } from '../../state/teaching/player.ts'
import { useUnits } from '../../state/units.ts'
import { useWorkspace } from '../../state/workspace.ts'
import type { HandlesProps } from '../editor.ts'
import { handlePlaces } from './handle-places.ts'

/** In pixels. */
const LABEL_WIDTH = 140
const GRIP = 11
const SHAFT = 6

/** The selected orb's velocity arrow, and the square that resizes it. */
export function OrbHandles({ view, atStart }: HandlesProps): ReactElement {
  const { selected, selectedThings, tool } = useWorkspace()
  const lesson = useDocument((state) => state.lesson)
  const { orbs } = lesson.scene
  const held = useMarks((marks) => marks.arrow)
  useUnits()
  const places =
    atStart && selected.length === 1 && selectedThings.length === 0 && selected[0] < orbs.length
      ? handlePlaces(selected[0], view.pixel)
      : undefined
  const grips = tool === 'select'
  const overlaid = shows(lesson.view, 'velocity')
  const arrow = held ?? (grips || (places?.arrow?.label && !overlaid) ? places?.arrow : undefined)
  const resize = grips && places?.resize && toScreen(view, places.resize)
  return (
    <>
      {arrow && (
        <VelocityArrow view={view} arrow={arrow} grip={grips} labelled={held !== undefined || !overlaid} />
      )}
      {resize && (
        <Rect
          x={resize.x - 5}
          y={resize.y - 5}
          width={10}
          height={10}
          cornerRadius={2}
          fill={colourToken('surface')}
          stroke={colourToken('accent')}
          strokeWidth={2}
        />
      )}
    </>
  )
}

function VelocityArrow({
  view,
  arrow,
  grip,
  labelled,
}: Pick<HandlesProps, 'view'> & {
  readonly arrow: Arrow
  readonly grip: boolean
  readonly labelled: boolean
}): ReactElement {
  const [colour, surface] = [colourToken('velocity'), colourToken('surface')]
  const [from, tip] = [toScreen(view, arrow.from), toScreen(view, arrow.to)]
  // The arrow's head sits in the middle of its grip.
  const beyond = 1 + 4 / Math.max(4, Math.hypot(tip.x - from.x, tip.y - from.y))
  const moving = arrow.label !== ''
  const zoom = stageZoom()
  const cover = useCover('handle')
  useLayoutEffect(() => {
    const count = Math.min(40, Math.ceil(Math.hypot(tip.x - from.x, tip.y - from.y) / (2 * SHAFT)))
    const shaft = Array.from({ length: count }, (_, n) => ({
      x: from.x + ((tip.x - from.x) * n) / count,
      y: from.y + ((tip.y - from.y) * n) / count,
      width: SHAFT,
      height: SHAFT,
    }))
    cover([...shaft, { ...tip, width: 2 * GRIP, height: 2 * GRIP }])
  })
  return (
    <>
      {grip && <Circle {...tip} radius={GRIP} fill={surface} stroke={colour} strokeWidth={1.5} />}
      <KonvaArrow
        points={[from.x, from.y, from.x + beyond * (tip.x - from.x), from.y + beyond * (tip.y - from.y)]}
        stroke={colour}
        fill={colour}
        strokeWidth={moving ? 3 : 1}
        pointerLength={moving ? 9 : 6}
        pointerWidth={moving ? 8 : 6}
      />
      <Text
        visible={labelled}
        text={arrow.label}
        x={tip.x - (zoom * LABEL_WIDTH) / 2}
        y={tip.y + (tip.y > from.y + 1 ? 14 : -14 - 13 * zoom)}
        width={zoom * LABEL_WIDTH}
        align="center"
        fontFamily="Inter"
        fontSize={13 * zoom}
        fontStyle="600"
        fill={colour}
        stroke={surface}
        strokeWidth={3}
        fillAfterStrokeEnabled
      />
    </>
  )
}
