import { CircleCheck, CircleX } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { judgeBounce, type Verdict } from '../../src-shared/java/bounce-verdicts.ts'
import { messageOf } from '../state/notices.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { currentCode } from './code-edits.ts'
import { startSketch } from './sketch-link.ts'
import { javaFiles, translator } from './translation.ts'

interface Outcome {
  readonly summary: string
  readonly verdicts?: readonly Verdict[]
}

/** A method that takes longer than this is taken never to end. */
const PATIENCE_MS = 8000

async function checkBounce(): Promise<Outcome> {
  const code = currentCode()
  const check = await translator().bounceCheck(javaFiles(code))
  if ('refusal' in check) return { summary: check.refusal }
  let printed = ''
  await new Promise<void>((resolve) => {
    const link = startSketch(check.program, code, 'print', (report) => {
      if (report.kind === 'printed') printed += report.printed.map(({ text }) => text).join('')
      if (report.kind === 'ended') resolve()
    })
    setTimeout(() => resolve(link.stop()), PATIENCE_MS)
  })
  const verdicts = judgeBounce(printed)
  return {
    summary: `${check.method} passed ${verdicts.filter(({ holds }) => holds).length} of ${verdicts.length} trials.`,
    verdicts,
  }
}

export function BounceDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [{ summary, verdicts = [] }, setOutcome] = useState<Outcome>({
    summary: 'Trying your method on five pairs of orbs…',
  })
  useEffect(() => {
    checkBounce().then(setOutcome, (error: unknown) => setOutcome({ summary: messageOf(error) }))
  }, [])
  return (
    <Dialog title="Check my bounce" className="code-dialog wide" onClose={onClose}>
      <p role="status">{summary}</p>
      <ul className="code-verdicts">
        {verdicts.map(({ trial, holds, remark }) => (
          <li key={trial} className={holds ? 'holds' : 'error'}>
            {holds ? (
              <CircleCheck role="img" aria-label="Passed" />
            ) : (
              <CircleX role="img" aria-label="Failed" />
            )}
            <strong>{trial}</strong>
            <span>{remark}</span>
          </li>
        ))}
      </ul>
      <div className="dialog-buttons">
        <Button className="button" onPress={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  )
}
