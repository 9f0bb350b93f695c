import { useEffect, useRef, useState, type ReactElement } from 'react'
import { Button, ProgressBar } from 'react-aria-components'
import { MOST_GIF_FPS } from '../../src-shared/export/clip.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import { host } from '../host/index.ts'
import { currentLesson } from '../state/document.ts'
import { messageOf, notify } from '../state/notices.ts'
import { usePlayback } from '../state/playback.ts'
import { useWorkspace } from '../state/workspace.ts'
import { Choice } from '../ui/Choice.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { NumberBox } from '../ui/NumberBox.tsx'
import { makeGif, previewClip } from './clip-link.ts'
import { clipRequest, firstSettings, LEAST_SIDE, type ClipSettings } from './clip-settings.ts'
import './export.css'

const STARTS = { start: { label: 'The start' }, now: { label: 'This moment' } }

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
        made.current = { settings, bytes: await makeGif(await clipRequest(settings), signal, report) }
      }
      const written = await host.exportFile(made.current.bytes, `${currentLesson().title}.gif`)
      if (written.outcome === 'failed') setProblem(written.message)
      if (written.outcome === 'written') {
        notify('news', `Exported ${written.name}.`)
        close()
      }
    } catch (error) {
      if (!signal.aborted) setProblem(messageOf(error))
    }
    job.current.abort()
    setProgress(undefined)
  }

  return (
    <Dialog title="Export GIF" className="export-dialog" onClose={close}>
      <div className="export-body">
        <Preview settings={settings} paused={busy} onProblem={setProblem} />
        <fieldset disabled={busy}>
          <Fields settings={settings} onChange={setSettings} />
        </fieldset>
      </div>
      {problem && (
        <p className="refusal" role="alert">
          {problem}
        </p>
      )}
      <div className="dialog-buttons">
        {busy && (
          <ProgressBar className="progress" aria-label="Making the clip" value={100 * progress}>
            <div style={{ width: `${100 * progress}%` }} />
          </ProgressBar>
        )}
        <Button className="button" onPress={() => (busy ? job.current?.abort() : close())}>
          Cancel
        </Button>
        <Button className="button primary" isPending={busy} onPress={() => void exportClip()}>
          Export
        </Button>
      </div>
    </Dialog>
  )
}

interface FieldsProps {
  readonly settings: ClipSettings
  readonly onChange: (settings: ClipSettings) => void
}

function Fields({ settings, onChange }: FieldsProps): ReactElement {
  const begun = usePlayback((playback) => playback.time > 0)
  const speed = usePlayback((playback) => playback.speed)
  const set = (change: Partial<ClipSettings>): undefined => {
    onChange({ ...settings, ...change })
  }
  const side = (pixels: number): number =>
    Math.max(LEAST_SIDE, Math.min(LIMITS.clipWidth, Math.round(pixels)))
  const setWidth = (width: number): undefined =>
    set({ width: side(width), height: side((width * settings.height) / settings.width) })
  const sides = { unit: 'px', min: LEAST_SIDE, max: LIMITS.clipWidth }
  return (
    <>
      <NumberBox
        name="Length"
        unit="s"
        min={0.1}
        max={LIMITS.clipSeconds}
        value={settings.seconds}
        onChange={(seconds) => set({ seconds })}
      />
      <NumberBox name="Width" {...sides} value={settings.width} onChange={setWidth} />
      <NumberBox
        name="Height"
        {...sides}
        value={settings.height}
        onChange={(height) => set({ height: side(height) })}
      />
      <NumberBox
        name="Frame rate"
        unit="/s"
        min={1}
        max={MOST_GIF_FPS}
        value={settings.fps}
        onChange={(fps) => set({ fps })}
      />
      {begun && (
        <Choice name="Begin at" options={STARTS} value={settings.from} onChange={(from) => set({ from })} />
      )}
      <p className="note">
        The clip loops. It shows the stage’s view at {speed}× speed, and repeats any changes made while it
        played.
      </p>
    </>
  )
}

interface PreviewProps {
  readonly settings: ClipSettings
  readonly paused: boolean
  readonly onProblem: (message: string) => void
}

function Preview({ settings, paused, onProblem }: PreviewProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    if (paused) return undefined
    const showing = new AbortController()
    clipRequest(settings)
      .then((request) => previewClip(request, showing.signal, canvas.current!))
      .catch((error: unknown) => showing.signal.aborted || onProblem(messageOf(error)))
    return () => showing.abort()
  }, [settings, paused, onProblem])
  return (
    <canvas
      ref={canvas}
      className="preview"
      role="img"
      aria-label="Preview"
      width={settings.width}
      height={settings.height}
    />
  )
}
