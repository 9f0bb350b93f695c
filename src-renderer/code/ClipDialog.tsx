import { useEffect, useRef, useState, type ReactElement } from 'react'
import { CLIP_PATIENCE, NEVER_SHOWS } from '../../src-shared/java/run/virtual-run.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import { writtenNews } from '../../src-shared/files.ts'
import { messageOf } from '../../src-shared/words/worded-error.ts'
import { host } from '../host/index.ts'
import { currentLesson } from '../state/document/document.ts'
import { notify } from '../state/notices.ts'
import { useWorkspace } from '../state/workspace.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { ExportFooter } from '../ui/ExportFooter.tsx'
import { NumberBox } from '../ui/NumberBox.tsx'
import { say } from '../../src-shared/words/say.ts'
import { currentCode } from './code-edits.ts'
import { command } from './playing.ts'
import { failureText } from './problems.ts'
import { startSketch } from './sketch-link.ts'
import { translated } from './translation.ts'

async function record(
  seconds: number,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uint8Array> {
  const code = currentCode()
  const { program, problems } = await translated(code)
  signal.throwIfAborted()
  if (!program)
    throw new Error(
      say('code.clip.mendFirst', {
        line: problems[0].line,
        file: problems[0].file,
        problem: problems[0].message,
      }),
    )
  return new Promise((resolve, reject) => {
    // A loop of sheer arithmetic never hands back control, so the sketch cannot report that itself.
    const wait = (): number =>
      window.setTimeout(() => (link.stop(), reject(new Error(say(NEVER_SHOWS)))), 2000 * CLIP_PATIENCE)
    let timer = wait()
    const link = startSketch(program, code, { seconds }, (report) => {
      clearTimeout(timer)
      if (report.kind === 'progress') onProgress(report.share)
      if (report.kind !== 'ended') return void (timer = wait())
      const { failure } = report.ending
      const [why, at] = [failure ? failureText(failure) : '', failure?.trace.at(0)]
      if (report.clip) resolve(report.clip)
      else reject(new Error(at ? say('code.clip.failedAt', { failure: why, ...at }) : why))
    })
    signal.addEventListener('abort', () => (link.stop(), reject(signal.reason)))
  })
}

const close = (): void => useWorkspace.setState({ exporting: false })

export function ClipDialog(): ReactElement {
  const [seconds, setSeconds] = useState(5)
  const [progress, setProgress] = useState<number>()
  const [problem, setProblem] = useState<string>()
  const job = useRef<AbortController>(null)
  /** A browser may refuse to ask where to save so long after the press. The next press then need not record again. */
  const made = useRef<{ seconds: number; bytes: Uint8Array }>(null)
  const busy = progress !== undefined
  useEffect(() => {
    command('pause')
    return () => job.current?.abort()
  }, [])

  const exportClip = async (): Promise<void> => {
    const { signal } = (job.current = new AbortController())
    setProblem(undefined)
    setProgress(0)
    try {
      if (made.current?.seconds !== seconds)
        made.current = { seconds, bytes: await record(seconds, signal, setProgress) }
      const written = await host.exportFile(made.current.bytes, `${currentLesson().title}.gif`)
      if (written.outcome === 'failed') setProblem(written.message)
      if (written.outcome === 'written') {
        notify('news', writtenNews('exported', written))
        close()
      }
    } catch (error) {
      if (!signal.aborted) setProblem(messageOf(error))
    }
    setProgress(undefined)
  }

  return (
    <Dialog title={say('code.clip.title')} className="code-dialog" onClose={close}>
      <p className="soft">{say('code.clip.about')}</p>
      <NumberBox
        name={say('code.clip.length')}
        unit="s"
        value={seconds}
        min={0.1}
        max={LIMITS.clipSeconds}
        onChange={(value) => {
          setSeconds(value)
          return undefined
        }}
      />
      <ExportFooter
        progress={progress}
        problem={problem}
        onCancel={() => (busy ? job.current?.abort() : close())}
        onExport={() => void exportClip()}
      />
    </Dialog>
  )
}
