import { CircleCheck, CircleHelp, CircleX } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { reportOn, type BounceReport } from '../../src-shared/java/bounce/check.ts'
import type { Verdict } from '../../src-shared/java/bounce/verdicts.ts'
import { messageOf } from '../../src-shared/words/worded-error.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { currentCode } from './code-edits.ts'
import { startSketch } from './sketch-link.ts'
import { javaFiles, translator } from './translation.ts'
import { TrialPictures } from './TrialPictures.tsx'

/** A program that takes longer than this is taken never to end. */
const PATIENCE_MS = 30_000
const GAVE_UP =
  'The check gave up, since your program took too long. It may have a loop that never ends, or very many orbs.'
const MARKS = {
  passed: <CircleCheck role="img" aria-label="Passed" />,
  failed: <CircleX role="img" aria-label="Failed" />,
  unsure: <CircleHelp role="img" aria-label="Not judged" />,
}

async function check(method: string | undefined, signal: AbortSignal): Promise<BounceReport> {
  const code = currentCode()
  const planning = await translator().planBounceCheck(javaFiles(code), code.main)
  return reportOn(
    planning,
    method,
    ({ program, plan }, request) =>
      new Promise((resolve) => {
        signal.throwIfAborted()
        const end = (report: BounceReport): void => (link.stop(), clearTimeout(timer), resolve(report))
        const timer = setTimeout(() => end({ summary: GAVE_UP }), PATIENCE_MS)
        const link = startSketch(program, code, { plan, request }, (report) => {
          if (report.kind === 'checked') end(report.bounce)
          if (report.kind === 'ended')
            end({ summary: `The check could not be made. ${report.ending.failure?.message}` })
        })
        signal.addEventListener('abort', () => end({ summary: '' }))
      }),
  )
}

export function BounceDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [chosen, setChosen] = useState<string>()
  const [result, setResult] = useState<{ chosen?: string; report: BounceReport }>()
  useEffect(() => {
    const job = new AbortController()
    void check(chosen, job.signal)
      .catch((error: unknown) => ({ summary: messageOf(error) }))
      .then((report) => job.signal.aborted || setResult({ chosen, report }))
    return () => job.abort()
  }, [chosen])
  const report = result?.chosen === chosen ? result?.report : undefined
  const { choices = [], method } = result?.report ?? {}
  return (
    <Dialog title="Check my bounce" className="code-dialog bounce" onClose={onClose}>
      <p role="status">{report?.summary ?? 'Running your program to find its orbs…'}</p>
      {choices.length > 1 && (
        <div className="code-settings">
          <label>
            Method to try
            <select value={chosen ?? method} onChange={({ target }) => setChosen(target.value)}>
              {choices.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        </div>
      )}
      {report?.verdicts && <Verdicts verdicts={report.verdicts} />}
      <div className="dialog-buttons">
        <Button className="button" onPress={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  )
}

function Verdicts({ verdicts }: { readonly verdicts: readonly Verdict[] }): ReactElement {
  return (
    <div className="code-verdicts" role="region" aria-label="Trials" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {['Trial', 'Before', 'Your bounce', 'Exact'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {verdicts
            .toSorted((a, b) => Number(b.outcome === 'failed') - Number(a.outcome === 'failed'))
            .map((verdict) => (
              <tr key={verdict.trial} className={verdict.outcome}>
                <th scope="row">
                  <strong>
                    {MARKS[verdict.outcome]} {verdict.trial}
                  </strong>
                  {verdict.remark}
                </th>
                <TrialPictures verdict={verdict} />
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  )
}
