import type { ReactElement, ReactNode } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'

interface Props {
  readonly title: string
  readonly role?: 'dialog' | 'alertdialog'
  readonly className: string
  /** Called on Escape. */
  readonly onClose: () => void
  readonly children: ReactNode
}

export function Dialog({ title, role, className, onClose, children }: Props): ReactElement {
  return (
    <ModalOverlay className="veil" isOpen onOpenChange={onClose}>
      <Modal className={`modal floating ${className}`}>
        <AriaDialog className="dialog" role={role}>
          <Heading slot="title">{title}</Heading>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}
