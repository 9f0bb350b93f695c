import { ListChecks } from 'lucide-react'
import { useEffect, useState, type DragEvent, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { useWorkspace } from '../state/workspace.ts'
import { say } from '../../src-shared/words/say.ts'
import { BounceDialog } from './BounceDialog.tsx'
import { ClipDialog } from './ClipDialog.tsx'
import { useCode } from './code-edits.ts'
import { Console, Problems } from './Console.tsx'
import { Controls, RunSettings } from './Controls.tsx'
import { Files } from './Files.tsx'
import { openFiles } from './open-files.ts'
import { resetSketch } from './playing.ts'
import { SketchStage } from './SketchStage.tsx'
import { SourceButtons, Welcome } from './Sources.tsx'
import { translated, useTranslation } from './translation.ts'
import './code.css'

/** How long typing must rest before the code is checked. */
const CHECK_AFTER_MS = 500

/** A lesson, a zip or a folder that is dropped here is passed to the window, which opens or marks it. The editor would swallow it. */
function takeDrop(event: DragEvent): void {
  const files = [...event.dataTransfer.files]
  const isPacked = (item: DataTransferItem): boolean =>
    Boolean(item.webkitGetAsEntry()?.isDirectory) || /\.zip$/i.test(item.getAsFile()?.name ?? '')
  if (files.length === 0) return
  event.preventDefault()
  event.stopPropagation()
  const { dataTransfer } = event
  const isForWindow =
    files.some(({ name }) => /\.(orblab|html)$/i.test(name)) ||
    [...dataTransfer.items].filter(({ kind }) => kind === 'file').every(isPacked)
  if (isForWindow) window.dispatchEvent(new window.DragEvent('drop', { dataTransfer }))
  else void openFiles(files, false)
}

export default function CodeView(): ReactElement {
  const code = useCode()
  const exporting = useWorkspace((workspace) => workspace.exporting)
  const [isChecking, setChecking] = useState(false)
  const isBlank = code.files.every(({ text }) => text.trim() === '')

  useEffect(() => {
    const timer = setTimeout(
      () => (isBlank ? useTranslation.setState({ problems: [], mains: [] }, true) : void translated(code)),
      isBlank ? 0 : CHECK_AFTER_MS,
    )
    return () => clearTimeout(timer)
  }, [code, isBlank])

  useEffect(
    () => () => {
      resetSketch()
      useTranslation.setState({ problems: [], mains: [] }, true)
    },
    [],
  )

  return (
    <div className="code-view" onDropCapture={takeDrop}>
      {code.files.length === 0 ? (
        <Welcome />
      ) : (
        <main className="code-columns">
          <section className="code-source" aria-label={say('code.view.source')}>
            <div className="code-bar">
              <SourceButtons />
              <Button className="button code-check" onPress={() => setChecking(true)}>
                <ListChecks /> {say('code.view.checkBounce')}
              </Button>
            </div>
            <Files files={code.files} />
            <Problems />
          </section>
          <section className="code-output" aria-label={say('code.view.output')}>
            <Controls />
            <SketchStage />
            <RunSettings />
            <Console />
          </section>
        </main>
      )}
      {isChecking && <BounceDialog onClose={() => setChecking(false)} />}
      {exporting && <ClipDialog />}
    </div>
  )
}
