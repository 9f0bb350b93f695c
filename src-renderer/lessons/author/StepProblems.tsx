import { wrap } from 'comlink'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { unstaged } from '../../../src-shared/lesson/staging.ts'
import { message, type Message } from '../../../src-shared/words/message.ts'
import { say } from '../../../src-shared/words/say.ts'
import { messageOf } from '../../../src-shared/words/worded-error.ts'
import type { LookAhead } from '../../state/playback/look-ahead.ts'
import startRunWorker from '../../state/playback/run-worker.ts?script'
import { firstLook } from '../../state/teaching/step-check.ts'

interface Props {
  readonly lesson: Lesson
  readonly index: number
}

/** How long edits must rest before a worker is started. */
const CHECK_AFTER_MS = 150

/** What needs no run shows at once. A worker finds the rest, however long that takes, and the next edit ends it. */
export function StepProblems({ lesson, index }: Props): ReactElement {
  // These change only with the file, so the engine is not run again at each move of a drag.
  const { format, version, title, scene, view, steps, trials } = unstaged(lesson)
  const first = useMemo(() => {
    const checked = { format, version, title, scene, view, steps, trials }
    return { checked, index, ...firstLook(checked, index) }
  }, [format, version, title, scene, view, steps, trials, index])
  const [whole, setWhole] = useState<{ readonly after: typeof first; readonly problems: Message[] }>()
  useEffect(() => {
    if (first.isWhole) return undefined
    let worker: Worker | undefined
    const check = async (): Promise<void> => {
      worker = startRunWorker()
      const problems = await wrap<LookAhead>(worker)
        .checkStep(first.checked, first.index)
        .catch((error: unknown) => [
          ...first.problems,
          message('stepForm.cannotCheck', { reason: messageOf(error) }),
        ])
      worker.terminate()
      setWhole({ after: first, problems })
    }
    const timer = setTimeout(() => void check(), CHECK_AFTER_MS)
    return () => {
      clearTimeout(timer)
      worker?.terminate()
    }
  }, [first])
  const found = whole?.after === first ? whole : undefined
  return (
    <div className="problems" role="status" aria-label={say('stepForm.problems')}>
      {(found ?? first).problems.map((problem, place) => (
        <p key={place} className="note changed">
          {say(problem)}
        </p>
      ))}
      {!found && !first.isWhole && <p className="note">{say('stepForm.checking')}</p>}
    </div>
  )
}
