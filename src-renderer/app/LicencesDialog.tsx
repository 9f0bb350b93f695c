import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { say } from '../../src-shared/words/say.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { showLicences, useLicences } from './help.ts'
import './help.css'

/** Shows the notices that the build wrote into the page. */
export function LicencesDialog(): ReactElement | null {
  if (!useLicences().isOpen) return null
  const notices = document.querySelector<HTMLTemplateElement>('#licences')!.content.querySelectorAll('pre')
  return (
    <Dialog title={say('command.licences')} className="licences" onClose={() => showLicences(false)}>
      <p>{say('licences.about')}</p>
      <div>
        {[...notices].map(({ title, textContent }) => (
          <details key={title}>
            <summary>{title}</summary>
            <pre>{textContent}</pre>
          </details>
        ))}
      </div>
      <div className="dialog-buttons">
        <Button className="button primary" onPress={() => showLicences(false)}>
          {say('button.close')}
        </Button>
      </div>
    </Dialog>
  )
}
