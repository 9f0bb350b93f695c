import { X } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { say } from '../../../src-shared/words/say.ts'
import { pause } from '../../state/playback/playback.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Maths } from '../../ui/Maths.tsx'
import type { MathsStep } from './tex.ts'

/** The link on a card, and the worked steps that it opens. */
export function ShowMaths({
  title,
  orbs,
  steps,
}: {
  readonly title: string
  readonly orbs: readonly { readonly letter: string; readonly label: string }[]
  readonly steps: () => MathsStep[]
}): ReactElement {
  const [open, setOpen] = useState(false)
  const show = (): void => {
    pause()
    setOpen(true)
  }
  const meanings = orbs
    .filter(({ letter, label }) => label !== letter && !label.startsWith(`${letter} (`))
    .map(({ letter, label }) => say('maths.meaning', { letter, name: label }))
  return (
    <>
      <Button className="link" onPress={show}>
        {say('maths.show')}
      </Button>
      {open && (
        <Dialog title={title} className="maths-dialog" onClose={() => setOpen(false)}>
          <Button
            className="button icon close"
            aria-label={say('button.close')}
            onPress={() => setOpen(false)}
          >
            <X />
          </Button>
          {meanings.length > 0 && <p className="soft">{say('maths.meanings', { meanings })}</p>}
          <ol>
            {steps().map((step) => (
              <li key={step.title}>
                <div>
                  <h3>{step.title}</h3>
                  <p className="soft">{step.words}</p>
                </div>
                <div className="working">
                  {step.lines.map((line) => (
                    <Maths key={line} tex={line} />
                  ))}
                </div>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  )
}
