import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react'
import { writtenNews } from '../../src-shared/files.ts'
import { say } from '../../src-shared/words/say.ts'
import { messageOf } from '../../src-shared/words/worded-error.ts'
import { host } from '../host/index.ts'
import { currentLesson } from '../state/document/document.ts'
import { notify } from '../state/notices.ts'
import { useWorkspace } from '../state/workspace.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { ExportFooter } from '../ui/ExportFooter.tsx'
import { makeFile, previewClip } from './clip-link.ts'
import { clipRequest, firstSettings, FORMATS, type ClipSettings } from './clip-settings.ts'
import { ClipFields } from './ClipFields.tsx'
import './export.css'

function close(): void {
  useWorkspace.setState({ exporting: false })
}

export function ExportDialog(): ReactElement {
  const [settings, setSettings] = useState(firstSettings)
  const [progress, setProgress] = useState<number>()
  const [problem, setProblem] = useState<string>()
  const job = useRef<AbortController>(null)
  /** The last clip made, so that a save that fails can be tried again at once. */
  const made = useRef<{ readonly settings: ClipSettings; readonly bytes: Uint8Array }>(null)
  const busy = progress !== undefined
  useEffect(() => () => job.current?.abort(), [])

  async function exportClip(): Promise<void> {
    const { signal } = (job.current = new AbortController())
    setProblem(undefined)
    setProgress(0)
    try {
      if (made.current?.settings !== settings) {
        const report = (share: number): void => {
          if (!signal.aborted) setProgress(share)
        }
        made.current = {
          settings,
          bytes: await makeFile(settings.format, await clipRequest(settings), signal, report),
        }
      }
      const written = await host.exportFile(made.current.bytes, `${currentLesson().title}.${settings.format}`)
      if (written.outcome === 'failed') setProblem(written.message)
      if (written.outcome === 'written') {
        notify('news', writtenNews('exported', written))
        close()
      }
    } catch (error) {
      if (!signal.aborted) setProblem(messageOf(error))
    }
    job.current.abort()
    setProgress(undefined)
  }

  return (
    <Dialog
      title={say('export.title', { format: say(FORMATS[settings.format].label) })}
      className="export-dialog"
      onClose={close}
    >
      <div className="export-body">
        <Preview settings={settings} paused={busy} failed={problem !== undefined} onProblem={setProblem} />
        <fieldset disabled={busy}>
          <ClipFields
            settings={settings}
            onChange={(changed) => (setSettings(changed), setProblem(undefined))}
          />
        </fieldset>
      </div>
      <ExportFooter
        progress={progress}
        problem={problem}
        onCancel={() => (busy ? job.current?.abort() : close())}
        onExport={() => void exportClip()}
      />
    </Dialog>
  )
}

interface PreviewProps {
  readonly settings: ClipSettings
  readonly paused: boolean
  readonly failed: boolean
  readonly onProblem: (message: string) => void
}

function Preview({ settings, paused, failed, onProblem }: PreviewProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    if (paused) return undefined
    const showing = new AbortController()
    clipRequest(settings)
      .then((request) => previewClip(request, showing.signal, canvas.current!, settings.format === 'png'))
      .catch((error: unknown) => showing.signal.aborted || onProblem(messageOf(error)))
    return () => showing.abort()
  }, [settings, paused, onProblem])
  return (
    <div className="preview" style={{ '--shape': settings.width / settings.height } as CSSProperties}>
      <p className="soft" aria-hidden>
        {paused ? say('export.making') : failed ? say('export.noPreview') : say('export.drawing')}
      </p>
      <canvas
        ref={canvas}
        role="img"
        aria-label={say('export.preview')}
        width={settings.width}
        height={settings.height}
      />
    </div>
  )
}
