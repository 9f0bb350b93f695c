import { Component, type ReactNode } from 'react'
import { Button } from 'react-aria-components'
import { messageOf } from '../state/notices.ts'
import { save } from './work/files.ts'

interface State {
  readonly reason: string | undefined
}

/** A fault while drawing would leave a blank page. The lesson is still in memory, so this offers to save it. */
export class CrashGuard extends Component<{ readonly children: ReactNode }, State> {
  override state: State = { reason: undefined }

  static getDerivedStateFromError(error: unknown): State {
    return { reason: messageOf(error) }
  }

  override render(): ReactNode {
    if (this.state.reason === undefined) return this.props.children
    return (
      <main className="crashed dialog floating">
        <h1>Orb Lab could not draw this screen</h1>
        <p role="alert">Your lesson is still here. Save it, then try again.</p>
        <p className="note">{this.state.reason}</p>
        <div className="dialog-buttons">
          <Button className="button" onPress={() => this.setState({ reason: undefined })}>
            Try again
          </Button>
          <Button className="button primary" onPress={() => void save('ask')}>
            Save As…
          </Button>
        </div>
      </main>
    )
  }
}
