import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { Dialog } from '../ui/Dialog.tsx'
import { showLicences, useLicences } from './help.ts'
import './help.css'

/** Shows the notices that the build wrote into the page. */
export function LicencesDialog(): ReactElement | null {
  if (!useLicences().isOpen) return null
  const notices = document.querySelector<HTMLTemplateElement>('#licences')!.content.querySelectorAll('pre')
  return (
    <Dialog title="Licences" className="licences" onClose={() => showLicences(false)}>
      <p>
        Orb Lab is free to use, copy and change. It contains the libraries and fonts below. Choose one to read
        its licence.
      </p>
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
          Close
        </Button>
      </div>
    </Dialog>
  )
}
