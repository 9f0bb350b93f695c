import { CircleCheck, CircleHelp, CircleX } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { reportOn, type BounceReport } from '../../src-shared/java/bounce/check.ts'
import type { Verdict } from '../../src-shared/java/bounce/verdicts.ts'
import { message } from '../../src-shared/words/message.ts'
import { say } from '../../src-shared/words/say.ts'
import { messageOf } from '../../src-shared/words/worded-error.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { currentCode } from './code-edits.ts'
import { startSketch } from './sketch-link.ts'
import { javaFiles, translator } from './translation.ts'
import { TrialPictures } from './TrialPictures.tsx'

/** A program that takes longer than this is taken never to end. */
const PATIENCE_MS = 30_000
const MARKS = { passed: CircleCheck, failed: CircleX, unsure: CircleHelp }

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
        const timer = setTimeout(() => end({ summary: [message('bounce.gaveUp')] }), PATIENCE_MS)
        const link = startSketch(program, code, { plan, request }, (report) => {
          if (report.kind === 'checked') end(report.bounce)
          if (report.kind === 'ended')
            end({ summary: [message('bounce.broke', { why: report.ending.failure?.message ?? '' })] })
        })
        signal.addEventListener('abort', () => end({ summary: [] }))
      }),
  )
}

export function BounceDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [chosen, setChosen] = useState<string>()
  const [result, setResult] = useState<{ chosen?: string; report: BounceReport }>()
  useEffect(() => {
    const job = new AbortController()
    void check(chosen, job.signal)
      .catch((error: unknown) => ({ summary: [message('bounce.broke', { why: messageOf(error) })] }))
      .then((report) => job.signal.aborted || setResult({ chosen, report }))
    return () => job.abort()
  }, [chosen])
  const report = result?.chosen === chosen ? result?.report : undefined
  const { choices = [], method } = result?.report ?? {}
  return (
    <Dialog title={say('bounce.title')} className="code-dialog bounce" onClose={onClose}>
      <p role="status">{report?.summary.map((each) => say(each)).join(' ') ?? say('bounce.working')}</p>
      {choices.length > 1 && (
        <div className="code-settings">
          <label>
            {say('bounce.methodToTry')}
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
          {say('bounce.close')}
        </Button>
      </div>
    </Dialog>
  )
}

function Verdicts({ verdicts }: { readonly verdicts: readonly Verdict[] }): ReactElement {
  return (
    <div className="code-verdicts" role="region" aria-label={say('bounce.trials')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {(['trial', 'before', 'yours', 'exact'] as const).map((heading) => (
              <th key={heading} scope="col">
                {say(`bounce.column.${heading}`)}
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
                    <Mark outcome={verdict.outcome} /> {say(`bounce.trial.${verdict.trial}`)}
                  </strong>
                  {say(verdict.remark)}
                </th>
                <TrialPictures verdict={verdict} />
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  )
}

function Mark({ outcome }: Pick<Verdict, 'outcome'>): ReactElement {
  const Icon = MARKS[outcome]
  return <Icon role="img" aria-label={say(`bounce.mark.${outcome}`)} />
}
