import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import { say } from '../../src-shared/words/say.ts'
import { reportRefusal } from '../state/notices.ts'
import { Choice } from '../ui/Choice.tsx'
import { afterDrafts } from '../ui/drafts.ts'
import { NumberBox } from '../ui/NumberBox.tsx'
import { FILL_KINDS, fillInView, useFillOptions } from '../kinds/orb/fill-tool.ts'

const GREATEST_SEED = 999_999

export function FillOptions(): ReactElement {
  const { kind, count, seed } = useFillOptions()
  const set = (key: 'count' | 'seed', value: number): undefined => {
    useFillOptions.setState({ [key]: value })
  }
  return (
    <div className="fill-options" role="group" aria-label={say('fill.options')}>
      <Choice
        name={say('fill.kind')}
        hideName
        options={FILL_KINDS}
        value={kind}
        onChange={(chosen) => useFillOptions.setState({ kind: chosen, count: FILL_KINDS[chosen].count })}
      />
      <NumberBox
        name={say('fill.count')}
        label={say('fill.orbs')}
        whole
        min={1}
        max={LIMITS.orbs}
        value={count}
        onRefusal={reportRefusal}
        onChange={(typed) => set('count', typed)}
      />
      {kind !== 'rack' && kind !== 'row' && (
        <NumberBox
          name={say('fill.seed')}
          whole
          min={0}
          max={GREATEST_SEED}
          value={seed}
          onRefusal={reportRefusal}
          onChange={(typed) => set('seed', typed)}
        />
      )}
      <Button className="button small" onPress={afterDrafts(fillInView)}>
        {say('fill.inView')}
      </Button>
    </div>
  )
}
