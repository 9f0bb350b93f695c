import { CircleAlert, TriangleAlert } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { JavaLine } from '../../src-shared/java/emit/lines.ts'
import { say, sayWithTags } from '../../src-shared/words/say.ts'
import { showLine } from './code-edits.ts'
import { sendLine, usePlaying } from './playing.ts'
import { failureText, useProblems } from './problems.ts'
import { CONSOLE_LETTERS } from './sketch-messages.ts'

const MOST_PROBLEMS = 30
const MOST_CALLS = 5

function LineLink({ at }: { readonly at: JavaLine }): ReactElement {
  return (
    <Button className="link" onPress={() => showLine(at)}>
      {say('code.console.place', { file: at.file, line: at.line })}
    </Button>
  )
}

export function Problems(): ReactElement | null {
  const problems = useProblems()
  if (problems.length === 0) return null
  return (
    <ul className="code-problems" aria-label={say('code.problems.title')}>
      {problems.slice(0, MOST_PROBLEMS).map((problem, i) => (
        <li key={i} className={problem.severity}>
          {problem.severity === 'error' ? (
            <CircleAlert role="img" aria-label={say('code.problems.error')} />
          ) : (
            <TriangleAlert role="img" aria-label={say('code.problems.warning')} />
          )}
          <span>
            <LineLink at={problem} /> {say(problem.message)}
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
      aria-label={say('code.console.title')}
      aria-live="off"
      tabIndex={0}
      onScroll={({ currentTarget: box }) =>
        (isAtEnd.current = box.scrollHeight - box.scrollTop < box.clientHeight + 24)
      }
    >
      {isCut && <p className="soft">{say('code.console.cut')}</p>}
      {printed.length === 0 && !failure && !isAsking && <p className="soft">{say('code.console.empty')}</p>}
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
          <strong>{failureText(failure).slice(0, 2000)}</strong>
          {failure.trace.slice(0, MOST_CALLS).map((at, i) => (
            <span key={i}>
              {sayWithTags(i === 0 ? 'code.console.thrownAt' : 'code.console.calledFrom', {
                place: () => <LineLink key="place" at={at} />,
              })}
            </span>
          ))}
          {failure.advice && say(failure.advice)}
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
        {say('code.console.prompt')}
        <input type="text" value={text} autoFocus onChange={({ target }) => setText(target.value)} />
      </label>
      <Button className="button small" onPress={() => sendLine(null)}>
        {say('code.console.endInput')}
      </Button>
    </form>
  )
}
