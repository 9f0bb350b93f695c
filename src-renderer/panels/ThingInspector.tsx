import { Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import type { KindName } from '../../src-shared/lesson/kinds/kind.ts'
import { anyKind } from '../../src-shared/lesson/kinds/things.ts'
import { say } from '../../src-shared/words/say.ts'
import { deleteSelection } from '../state/editing/thing-actions.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { FieldBox } from './FieldBox.tsx'

/** A box for each field of the selected thing. Orbs have a layout of their own, in `Inspector`. */
export function ThingInspector({
  kind,
  index,
}: {
  readonly kind: KindName
  readonly index: number
}): ReactElement {
  const { title, fields } = anyKind(kind)
  return (
    <section className="inspector" aria-label={say(title)} key={`${kind} ${index}`}>
      <div className="section-head">
        <h2>{say(title)}</h2>
        <IconButton icon={Trash2} label={say('button.delete')} className="small" onPress={deleteSelection} />
      </div>
      {Object.keys(fields).map((name) => (
        <FieldBox key={name} kind={kind} of={name} indices={[index]} />
      ))}
    </section>
  )
}
