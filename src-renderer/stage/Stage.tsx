import type Konva from 'konva'
import { useEffect, useLayoutEffect, useRef, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { Layer, Stage as KonvaStage } from 'react-konva'
import { isComparing } from '../../src-shared/run/viewing.ts'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { usePlayback } from '../state/playback/playback-state.ts'
import { usePlayer, useTakingStep } from '../state/teaching/player.ts'
import { countSelected, useWorkspace } from '../state/workspace.ts'
import { focusOrbValues } from '../ui/focus.ts'
import { usePixelRatio } from '../ui/pixel-ratio.ts'
import { Cards } from './cards/Cards.tsx'
import { Celebration } from './Celebration.tsx'
import { ExactPane } from './ExactPane.tsx'
import { Handles } from './Handles.tsx'
import { Hint } from './Hint.tsx'
import { Narrator, SUMMARY_ID } from './Narrator.tsx'
import { dropPicture } from './picture-drop.ts'
import { SceneShape } from './SceneShape.tsx'
import { connectInput } from './stage-input.ts'
import { Settings } from './Settings.tsx'
import { Shelf } from './Shelf.tsx'
import { TOOL_OPTIONS } from './ToolOptions.tsx'
import { Toolbar, useMayAdd } from './Toolbar.tsx'
import './opaque-canvas.ts'
import './stage.css'

/** A bare stage has no tools, and no panel to lead to. */
export function Stage({ isBare = false }: { readonly isBare?: boolean }): ReactElement {
  const element = useRef<HTMLDivElement>(null)
  const konva = useRef<Konva.Stage>(null)
  const { width, height } = useWorkspace((workspace) => workspace.stageSize)
  const count = useDocument((state) => state.lesson.scene.orbs.length)
  const tool = useWorkspace((workspace) => workspace.tool)
  const anySelected = useWorkspace((workspace) => countSelected(workspace) > 0)
  const shelfOpen = useWorkspace((workspace) => workspace.shelfOpen)
  const mayAdd = useMayAdd()
  const comparing = useDocument((state) => isComparing(state.lesson))
  const presenting = usePlayer((player) => player.presenting)
  const advising = !useTakingStep() && !presenting
  const ratio = usePixelRatio()

  useLayoutEffect(() => watchSize(element.current!), [])
  useEffect(() => connectInput(element.current!), [])
  useEffect(() => showWhenPlayed(element.current!), [])
  useEffect(() => {
    for (const layer of konva.current!.getLayers()) layer.getCanvas().setPixelRatio(ratio)
    // An opaque canvas is black from being resized until it is drawn.
    konva.current!.draw()
  }, [ratio])

  return (
    <div className={comparing ? 'stage comparing' : advising ? 'stage advising' : 'stage'}>
      <div
        ref={element}
        className="stage-canvas"
        role="img"
        aria-label={say('stage.title', { count })}
        aria-describedby={SUMMARY_ID}
        tabIndex={0}
        onKeyDown={({ key }) => key === 'Enter' && focusOrbValues()}
        onDragOver={(event) => event.preventDefault()}
        onDrop={dropPicture}
      >
        <KonvaStage ref={konva} width={width} height={height} listening={false}>
          <Layer listening={false} clearBeforeDraw={false}>
            <SceneShape />
            <Handles />
          </Layer>
        </KonvaStage>
      </div>
      {comparing && <ExactPane />}
      {anySelected && !presenting && !isBare && (
        <Button className="button skip" onPress={focusOrbValues}>
          {say('stage.goToValues')}
        </Button>
      )}
      {!isBare && <Toolbar />}
      {advising && <Settings />}
      {TOOL_OPTIONS[tool] ?? (shelfOpen && mayAdd && <Shelf />)}
      <Hint />
      <Cards />
      <Celebration />
      <Narrator />
    </div>
  )
}

function watchSize(element: HTMLElement): () => void {
  const measure = (): void => {
    const stageSize = { width: Math.max(1, element.clientWidth), height: Math.max(1, element.clientHeight) }
    useWorkspace.setState({ stageSize })
  }
  measure()
  const observer = new ResizeObserver(measure)
  observer.observe(element)
  return () => observer.disconnect()
}

/** With large text the stage lies under the step, and a run would play unseen. */
function showWhenPlayed(element: HTMLElement): () => void {
  const show = (): void => {
    const { top, height } = element.getBoundingClientRect()
    if (top + height / 2 > innerHeight) element.scrollIntoView({ block: 'nearest' })
  }
  return usePlayback.subscribe(({ playing }, before) => {
    // The step that began the run is laid out first.
    if (playing && !before.playing) requestAnimationFrame(show)
  })
}
