import { CircleAlert, TriangleAlert } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { JavaLine } from '../../src-shared/java/emit/lines.ts'
import { showLine } from './code-edits.ts'
import { sendLine, usePlaying } from './playing.ts'
import { useProblems } from './problems.ts'
import { CONSOLE_LETTERS } from './sketch-messages.ts'

const MOST_PROBLEMS = 30
const MOST_CALLS = 5

function LineLink({ at }: { readonly at: JavaLine }): ReactElement {
  return <Button className="link" onPress={() => showLine(at)}>{`${at.file}, line ${at.line}`}</Button>
}

export function Problems(): ReactElement | null {
  const problems = useProblems()
  if (problems.length === 0) return null
  return (
    <ul className="code-problems" aria-label="Problems">
      {problems.slice(0, MOST_PROBLEMS).map((problem, i) => (
        <li key={i} className={problem.severity}>
          {problem.severity === 'error' ? (
            <CircleAlert role="img" aria-label="Error" />
          ) : (
            <TriangleAlert role="img" aria-label="Warning" />
          )}
          <span>
            <LineLink at={problem} /> {problem.message}
          </span>
        </li>
      ))}
    </ul>
  )
}

export function Console(): ReactElement {
  const { printed, failure, isAsking } = usePlaying()
  const log = useRef<HTMLDivElement>(null)
  const isAtEnd = useRef(true)
  useEffect(() => {
    if (isAtEnd.current || failure || isAsking) log.current?.scrollTo(0, log.current.scrollHeight)
  }, [printed, failure, isAsking])
  const isCut = printed.reduce((sum, { text }) => sum + text.length, 0) >= CONSOLE_LETTERS
  return (
    <div
      ref={log}
      className="code-console"
      role="log"
      aria-label="Console"
      aria-live="off"
      tabIndex={0}
      onScroll={({ currentTarget: box }) =>
        (isAtEnd.current = box.scrollHeight - box.scrollTop < box.clientHeight + 24)
      }
    >
      {isCut && <p className="soft">Earlier output is not kept.</p>}
      {printed.length === 0 && !failure && !isAsking && (
        <p className="soft">What the sketch prints appears here.</p>
      )}
      <pre>
        {printed.map(({ stream, text }, i) => (
          <span key={i} className={stream}>
            {text}
          </span>
        ))}
      </pre>
      {isAsking && <Prompt />}
      {failure && (
        <div className="code-failure" role="alert">
          <strong>{failure.message.slice(0, 2000)}</strong>
          {failure.trace.slice(0, MOST_CALLS).map((at, i) => (
            <span key={i}>
              {i === 0 ? 'at' : 'called from'} <LineLink at={at} />
            </span>
          ))}
          {failure.advice}
        </div>
      )}
    </div>
  )
}

function Prompt(): ReactElement {
  const [text, setText] = useState('')
  return (
    <form
      className="code-bar code-settings"
      onSubmit={(event) => (event.preventDefault(), sendLine(`${text}\n`))}
    >
      <label className="code-arguments">
        Type a line, then Enter
        <input type="text" value={text} autoFocus onChange={({ target }) => setText(target.value)} />
      </label>
      <Button className="button small" onPress={() => sendLine(null)}>
        End input
      </Button>
    </form>
  )
}
