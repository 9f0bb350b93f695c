import { FolderOpen, Plus } from 'lucide-react'
import { useId, useState, type ReactElement, type ReactNode } from 'react'
import { Button } from 'react-aria-components'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { bundledScenes } from './bundled.ts'
import { Thumbnail } from './Thumbnail.tsx'
import './gallery.css'

interface Props {
  readonly onChoose: (lesson: Lesson) => void
  readonly onNew: () => void
  readonly onOpen: () => void
  /** Stands between the heading and the scenes. */
  readonly children?: ReactNode
}

export function Gallery({ onChoose, onNew, onOpen, children }: Props): ReactElement {
  const [scenes] = useState(bundledScenes)
  return (
    <main className="gallery">
      <div className="gallery-head">
        <div>
          <h2>Pick a scene and watch it go</h2>
          <p className="soft">Then change anything you like. Each one opens as your own copy.</p>
        </div>
        <Button className="button" onPress={onOpen}>
          <FolderOpen /> Open…
        </Button>
        <Button className="button primary" onPress={onNew}>
          <Plus /> New scene
        </Button>
      </div>
      {children}
      <ul className="cards">
        {scenes.map((lesson) => (
          <Card key={lesson.title} lesson={lesson} onPress={() => onChoose(lesson)} />
        ))}
      </ul>
    </main>
  )
}

function Card({ lesson, onPress }: { readonly lesson: Lesson; readonly onPress: () => void }): ReactElement {
  const about = useId()
  return (
    <li>
      <Button className="card" aria-label={lesson.title} aria-describedby={about} onPress={onPress}>
        <Thumbnail lesson={lesson} />
        <strong>{lesson.title}</strong>
        <span id={about} className="soft">
          {lesson.description}
        </span>
      </Button>
    </li>
  )
}
