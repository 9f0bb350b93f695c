import type { ReactElement } from 'react'
import { Arrow as KonvaArrow, Circle, Line, Rect, Text } from 'react-konva'
import { drawnRadius } from '../../src-shared/draw/scene/drawn-size.ts'
import { orbColor } from '../../src-shared/draw/scene/orb-look.ts'
import type { Viewport } from '../../src-shared/draw/scene/viewport.ts'
import { shows } from '../../src-shared/lesson/view.ts'
import type { Vector } from '../../src-shared/physics/scene.ts'
import { shownViewport } from '../state/camera.ts'
import { useDocument } from '../state/document/document.ts'
import { usePlayback } from '../state/playback/playback-state.ts'
import { stageZoom } from '../state/teaching/player.ts'
import { usePrediction } from '../state/playback/prediction.ts'
import { useUnits } from '../state/units.ts'
import { useWorkspace } from '../state/workspace.ts'
import { useTheme } from '../ui/theme.ts'
import { colourToken } from './colour-token.ts'
import { handlePlaces } from './handle-places.ts'
import { useMarks, type Arrow } from './marks.ts'
import { toScreen } from './pointer.ts'

/** In pixels. A canvas takes very long over the dashes of anything much longer than this. */
const FAR = 5000
const DASHES = [5, 5]
const LABEL_WIDTH = 140

interface Placed {
  readonly view: Viewport
}

/** Everything that is drawn over the scene for editing. None of it is in an export. */
export function Handles(): ReactElement {
  const { selected, tool } = useWorkspace()
  const lesson = useDocument((state) => state.lesson)
  const { orbs } = lesson.scene
  const atStart = usePlayback(({ playing, time }) => !playing && time === 0)
  const held = useMarks((marks) => marks.arrow)
  useTheme()
  useUnits()
  const view = shownViewport()
  const places =
    atStart && selected.length === 1 && selected[0] < orbs.length
      ? handlePlaces(selected[0], view.pixel)
      : undefined
  const grips = tool === 'select'
  const overlaid = shows(lesson.view, 'velocity')
  const arrow = held ?? (grips || (places?.arrow?.label && !overlaid) ? places?.arrow : undefined)
  const resize = grips && places?.resize && toScreen(view, places.resize)
  return (
    <>
      {atStart && <Paths view={view} />}
      <ToolMarks view={view} />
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

function flat(view: Viewport, points: readonly Vector[]): number[] {
  return points.map((point) => toScreen(view, point)).flatMap(({ x, y }) => [x, y])
}

function Paths({ view }: Placed): ReactElement[] {
  const { aimed, paths } = usePrediction()
  const { orbs } = useDocument((state) => state.lesson).scene
  return paths.map(({ index, points }) => {
    const line = flat(view, points)
    const near = line.every((place) => Math.abs(place) < FAR)
    const look =
      index === aimed?.index
        ? { stroke: colourToken('accent'), strokeWidth: 2 }
        : { stroke: orbColor(orbs[index] ?? {}, index), strokeWidth: 1.5 }
    return <Line key={index} points={line} dash={near ? DASHES : undefined} lineJoin="round" {...look} />
  })
}

function ToolMarks({ view }: Placed): ReactElement {
  const { lines = [], ghosts = [], circles = [], box } = useMarks()
  const orbs = useDocument((state) => state.lesson.scene.orbs)
  const ink = { stroke: colourToken('accent'), strokeWidth: 1 }
  const wash = colourToken('accent-glaze')
  const [x0, y0, x1, y1] = flat(view, box ?? [])
  return (
    <>
      {lines.map(({ through, along }, i) => {
        const ends = [FAR, -FAR].map((reach) => ({
          x: through.x + reach * view.pixel * along.x,
          y: through.y + reach * view.pixel * along.y,
        }))
        return <Line key={i} points={flat(view, ends)} {...ink} opacity={0.5} />
      })}
      {circles.map((circle, i) => (
        <Circle
          key={i}
          {...toScreen(view, circle)}
          radius={circle.radius / view.pixel}
          {...ink}
          dash={circle.radius < FAR * view.pixel ? DASHES : undefined}
        />
      ))}
      {ghosts.map((ghost, i) => (
        <Circle
          key={i}
          {...toScreen(view, ghost)}
          radius={drawnRadius(ghost.radius, view.pixel, orbs) / view.pixel}
          {...ink}
          fill={wash}
        />
      ))}
      {box && <Rect x={x0} y={y0} width={x1 - x0} height={y1 - y0} {...ink} fill={wash} />}
    </>
  )
}

function VelocityArrow({
  view,
  arrow,
  grip,
  labelled,
}: Placed & { readonly arrow: Arrow; readonly grip: boolean; readonly labelled: boolean }): ReactElement {
  const [colour, surface] = [colourToken('velocity'), colourToken('surface')]
  const [from, tip] = [toScreen(view, arrow.from), toScreen(view, arrow.to)]
  // The arrow's head sits in the middle of its grip.
  const beyond = 1 + 4 / Math.max(4, Math.hypot(tip.x - from.x, tip.y - from.y))
  const moving = arrow.label !== ''
  const zoom = stageZoom()
  return (
    <>
      {grip && <Circle {...tip} radius={11} fill={surface} stroke={colour} strokeWidth={1.5} />}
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
