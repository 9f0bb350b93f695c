import { useEffect, useRef, type ReactElement } from 'react'
import { say } from '../../src-shared/words/say.ts'
import { useWorkspace } from '../state/workspace.ts'
import { Inspector } from './Inspector.tsx'
import { LiveSliders } from './LiveSliders.tsx'
import { ClassroomSection, MethodSection } from './MethodSection.tsx'
import { ShowSection } from './ShowSection.tsx'
import { FieldSection, WallsSection } from './Surroundings.tsx'
import { ThingInspector } from './ThingInspector.tsx'
import { ViewSection } from './ViewSection.tsx'
import './panels.css'

export function Panel(): ReactElement {
  const selected = useWorkspace((workspace) => workspace.selected)
  const thing = useWorkspace((workspace) => workspace.selectedThing)
  const rest = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (selected.length > 0 || thing) rest.current?.scrollTo({ top: 0 })
  }, [selected, thing])

  return (
    <aside className="panel" aria-label={say('panel.title')}>
      <LiveSliders />
      <div className="panel-rest" ref={rest}>
        {selected.length > 0 && <Inspector indices={selected} />}
        {thing && <ThingInspector {...thing} />}
        <ClassroomSection />
        <ShowSection />
        <FieldSection />
        <MethodSection />
        <WallsSection />
        <ViewSection />
      </div>
    </aside>
  )
}
