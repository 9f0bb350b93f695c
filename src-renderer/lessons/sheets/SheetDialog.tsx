import { FileDown, Printer } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { createPortal } from 'react-dom'
import { areaOf } from '../../../src-shared/draw/scene/camera.ts'
import { paintPicture } from '../../../src-shared/export/clip.ts'
import { setView } from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { unstaged } from '../../../src-shared/lesson/staging.ts'
import { settingOf } from '../../../src-shared/lesson/steps.ts'
import { say } from '../../../src-shared/words/say.ts'
import { shownArea } from '../../state/camera.ts'
import { currentLesson, useDocument } from '../../state/document/document.ts'
import { shelfFor } from '../../state/pictures.ts'
import { firstFrame, shownFrame } from '../../state/playback/playback-state.ts'
import { showLessonDialog } from '../../state/teaching/player.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { OutdatedAnswers } from '../OutdatedAnswers.tsx'
import { Names } from '../Player.tsx'
import { dated } from './hand-in-date.ts'
import { sheetAsPage } from './sheet-page.ts'
import { Sheet, type Figures, type PrintedChart, type SheetKind } from './Sheet.tsx'
import './sheet-dialog.css'

export interface SheetTools {
  readonly drawPlot: (lesson: Lesson) => Promise<Figures['plot']>
  readonly drawTarget: (lesson: Lesson, index: number) => Promise<PrintedChart | undefined>
  readonly savePage: (makePage: () => string, name: string) => void
}

const TITLES = { 'hand-in': 'sheet.handIn', worksheet: 'sheet.worksheet', key: 'sheet.key' } as const
/** What follows the lesson's title in the name of the file. */
const FILE_NAMES = {
  'hand-in': 'sheet.handInFile',
  worksheet: 'sheet.worksheetFile',
  key: 'sheet.keyFile',
} as const
/** In pixels. It is painted at twice this size, for a printer. */
const PICTURE = { width: 480, height: 280 }

export function SheetDialog({
  kind,
  drawPlot,
  drawTarget,
  savePage,
}: SheetTools & { readonly kind: SheetKind }): ReactElement {
  const lesson = useDocument((state) => state.lesson)
  const [figures, setFigures] = useState<Figures>()
  const preview = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const plot = kind === 'hand-in' ? drawPlot(currentLesson()) : undefined
    const steps = kind === 'hand-in' ? [] : (currentLesson().steps ?? [])
    const toMatch = Promise.all(steps.map((_, index) => drawTarget(currentLesson(), index)))
    void Promise.all([scenePicture(kind), plot, toMatch]).then(([scene, drawn, targets]) =>
      setFigures({ scene, plot: drawn, targets }),
    )
  }, [kind, drawPlot, drawTarget])
  const close = (): void => showLessonDialog(undefined)
  const save = (): void => {
    const whose = (kind === 'hand-in' && lesson.work?.names?.trim()) || say(FILE_NAMES[kind])
    const name = `${lesson.title} - ${whose}`
    // An author's rehearsal is handed in like any other work.
    const carried = kind === 'hand-in' ? { ...unstaged(lesson), work: dated(lesson.work) } : undefined
    savePage(() => sheetAsPage(preview.current!.firstElementChild!, name, carried), name)
  }
  const sheet = <Sheet kind={kind} lesson={lesson} figures={figures} />
  return (
    <Dialog title={say(TITLES[kind])} className="sheet-dialog" onClose={close}>
      {kind === 'hand-in' ? <Names /> : <OutdatedAnswers lesson={lesson} />}
      {kind === 'hand-in' && !lesson.work?.names?.trim() && (
        <p className="caution">{say('sheet.needsNames')}</p>
      )}
      <div
        ref={preview}
        className="sheet-preview"
        role="group"
        aria-label={say('sheet.preview')}
        tabIndex={0}
      >
        {sheet}
      </div>
      <div className="dialog-buttons">
        {kind === 'hand-in' && <p className="note">{say('sheet.aboutFile')}</p>}
        <Button className="button" onPress={close}>
          {say('button.close')}
        </Button>
        <Button
          className={kind === 'hand-in' ? 'button' : 'button primary'}
          isDisabled={!figures}
          onPress={() => print()}
        >
          <Printer /> {say('sheet.print')}
        </Button>
        <Button
          className={kind === 'hand-in' ? 'button primary' : 'button'}
          isDisabled={!figures}
          onPress={save}
        >
          <FileDown /> {say('sheet.save')}
        </Button>
      </div>
      {createPortal(<div className="for-printer">{sheet}</div>, document.body)}
    </Dialog>
  )
}

/** A student's work shows the stage as they left it. A worksheet shows the first step, and gives nothing away. */
async function scenePicture(kind: SheetKind): Promise<string> {
  const own = unstaged(currentLesson())
  const { scene, view } = settingOf(own, 0)
  const first = {
    ...own,
    scene,
    view: { ...view, hidden: [...(view.hidden ?? []), ...(own.steps?.[0].hidden ?? [])] },
  }
  const [lesson, frame, area] =
    kind === 'hand-in'
      ? [currentLesson(), shownFrame.getState(), shownArea()]
      : [first, firstFrame(scene, first.view), areaOf(first)]
  const canvas = Object.assign(document.createElement('canvas'), {
    width: 2 * PICTURE.width,
    height: 2 * PICTURE.height,
  })
  const context = canvas.getContext('2d')!
  context.scale(2, 2)
  paintPicture(context, frame, {
    lesson: setView(lesson, { backdrop: undefined }),
    area,
    theme: 'light',
    pictures: await shelfFor(lesson),
    ...PICTURE,
  })
  return canvas.toDataURL()
}
