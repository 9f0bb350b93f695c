import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { FEW_ORBS } from '../../../src-shared/draw/scene/orb-look.ts'
import { methodCaption } from '../../../src-shared/draw/scene/painter.ts'
import { isComparing } from '../../../src-shared/run/viewing.ts'
import { say } from '../../../src-shared/words/say.ts'
import { shownViewport } from '../../state/camera.ts'
import { useDocument } from '../../state/document/document.ts'
import { shownFrame } from '../../state/playback/playback-state.ts'
import { useWorkspace } from '../../state/workspace.ts'
import { useElementCover } from '../covered.ts'
import { toScreen } from '../pointer.ts'
import { clearestCorner, type Corner, type Spot } from './corners.ts'
import './cards.css'

interface Props {
  readonly name: string
  /** The orbs that it describes, by their places in the scene. */
  readonly about: readonly number[]
  readonly children: ReactNode
}

/** A card over the stage, in the corner where it hides least. */
export function Card({ name, about, children }: Props): ReactElement {
  const element = useRef<HTMLElement>(null)
  const comparing = useDocument((state) => isComparing(state.lesson))
  useWorkspace()
  useLayoutEffect(() => {
    const card = element.current!
    const placed = card.dataset.corner as Corner | undefined
    // It never runs away from a pointer that is about to press it.
    if (placed && matchMedia('(hover: hover)').matches && card.matches(':hover')) return
    const boxAt = (corner: Corner): DOMRect => {
      card.dataset.corner = corner
      return card.getBoundingClientRect()
    }
    const panes = [...card.parentElement!.querySelectorAll('.stage-canvas, .exact-pane')]
    const spots = panes.flatMap((pane) => spotsOn(pane.getBoundingClientRect(), about))
    card.dataset.corner = clearestCorner(boxAt, spots, placed)
  })
  useElementCover('card', element)
  return (
    <section ref={element} className="stage-card floating" aria-label={name}>
      {comparing && <p className="note">{say('card.onTheLeft', { method: methodCaption('classroom') })}</p>}
      {children}
    </section>
  )
}

/** The orbs described, and unless there is a crowd the others too, which together matter less than one of those. */
function spotsOn(canvas: DOMRect, about: readonly number[]): Spot[] {
  const [view, { count, id, x, y, radius }] = [shownViewport(), shownFrame.getState()]
  const spots: Spot[] = []
  for (let i = 0; i < count; i++) {
    const described = about.includes(id[i])
    if (!described && count > FEW_ORBS) continue
    const centre = toScreen(view, { x: x[i], y: y[i] })
    spots.push({
      x: canvas.x + centre.x,
      y: canvas.y + centre.y,
      radius: radius[i] / view.pixel,
      weight: described ? count : 1,
    })
  }
  return spots
}
