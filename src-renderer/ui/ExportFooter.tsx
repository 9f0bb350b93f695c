import type { ReactElement } from 'react'
import { Button, ProgressBar } from 'react-aria-components'
import { say } from '../../src-shared/words/say.ts'
import { afterDrafts } from './drafts.ts'

interface Props {
  /** The share done, while a clip is being made. */
  readonly progress: number | undefined
  readonly problem: string | undefined
  readonly onCancel: () => void
  readonly onExport: () => void
}

/** The foot of a dialog that makes a clip. */
export function ExportFooter({ progress, problem, onCancel, onExport }: Props): ReactElement {
  const busy = progress !== undefined
  // A box that refused its text still stands for its old value, which is not the clip that was asked for.
  const press = afterDrafts(() => busy || onExport())
  return (
    <div className="dialog-buttons export-footer">
      {problem && (
        <p className="refusal" role="alert">
          {problem}
        </p>
      )}
      {busy && (
        <ProgressBar className="progress" aria-label={say('clip.making')} value={100 * progress}>
          <div style={{ width: `${100 * progress}%` }} />
        </ProgressBar>
      )}
      <Button className="button" onPress={onCancel}>
        {say('button.cancel')}
      </Button>
      <Button className="button primary" aria-disabled={busy} onPress={press}>
        {say('button.export')}
      </Button>
    </div>
  )
}
