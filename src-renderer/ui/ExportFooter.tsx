import type { ReactElement } from 'react'
import { Button, ProgressBar } from 'react-aria-components'

interface Props {
  /** The share done, while a clip is being made. */
  readonly progress: number | undefined
  readonly problem: string | undefined
  readonly onCancel: () => void
  readonly onExport: () => void
}

/** The foot of a dialog that makes a clip. */
export function ExportFooter({ progress, problem, onCancel, onExport }: Props): ReactElement {
  return (
    <div className="dialog-buttons export-footer">
      {problem && (
        <p className="refusal" role="alert">
          {problem}
        </p>
      )}
      {progress !== undefined && (
        <ProgressBar className="progress" aria-label="Making the clip" value={100 * progress}>
          <div style={{ width: `${100 * progress}%` }} />
        </ProgressBar>
      )}
      <Button className="button" onPress={onCancel}>
        Cancel
      </Button>
      <Button className="button primary" isPending={progress !== undefined} onPress={onExport}>
        Export
      </Button>
    </div>
  )
}
