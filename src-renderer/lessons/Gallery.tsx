import { FolderOpen, Plus, Search } from 'lucide-react'
import { useId, useState, type ReactElement, type ReactNode } from 'react'
import { Button, Input, SearchField, ToggleButton } from 'react-aria-components'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { bundled, type Bundled } from './bundled.ts'
import { Thumbnail } from './Thumbnail.tsx'
import './gallery.css'

interface Props {
  readonly onChoose: (lesson: Lesson) => void
  readonly onNew: () => void
  readonly onOpen: () => void
  /** Stands between the heading and the cards. */
  readonly children?: ReactNode
}

const SHELVES = [
  { hasSteps: true, name: 'Lessons', about: 'Predict, watch, measure, explain.' },
  { hasSteps: false, name: 'Scenes', about: 'No steps: one click, and it moves.' },
]

let all: Bundled[] | undefined

export function Gallery({ onChoose, onNew, onOpen, children }: Props): ReactElement {
  const [entries] = useState(() => (all ??= bundled()))
  const [topic, setTopic] = useState<string>()
  const [search, setSearch] = useState('')
  const topics = [...new Set(entries.flatMap((entry) => entry.topic ?? [])), 'Scenes']
  const found = entries.filter(
    (entry) =>
      [undefined, entry.topic, entry.hasSteps ? undefined : 'Scenes'].includes(topic) &&
      matches(entry, search),
  )
  return (
    <main className="gallery">
      <div className="gallery-head">
        <div>
          <h2>What shall we find out today?</h2>
          <p className="soft">Each lesson and scene opens as your own copy, so change anything you like.</p>
        </div>
        <Button className="button" onPress={onOpen}>
          <FolderOpen /> Open…
        </Button>
        <Button className="button primary" onPress={onNew}>
          <Plus /> New scene
        </Button>
      </div>
      {children}
      <div className="gallery-filters">
        <div className="chips" role="group" aria-label="Topics">
          {[undefined, ...topics].map((each) => (
            <ToggleButton
              key={each ?? ''}
              className="chip"
              isSelected={each === topic}
              onChange={() => setTopic(each)}
            >
              {each ?? 'All'}
            </ToggleButton>
          ))}
        </div>
        <SearchField className="box" aria-label="Search" value={search} onChange={setSearch}>
          <Search />
          <Input placeholder="Search" type="text" />
        </SearchField>
      </div>
      {SHELVES.map(({ hasSteps, name, about }) => {
        const shelved = found.filter((entry) => entry.hasSteps === hasSteps)
        if (shelved.length === 0) return null
        return (
          <section key={name} aria-label={name}>
            <h3>
              {name} <span className="soft">{about}</span>
            </h3>
            <ul className="cards">
              {shelved.map((entry) => (
                <Card key={entry.title} entry={entry} onPress={() => onChoose(entry.read())} />
              ))}
            </ul>
          </section>
        )
      })}
      <p className="soft" role="status" aria-label="Found">
        {found.length === 0 &&
          `Nothing ${topic ? `under ${topic} ` : ''}matches “${search}”. Try a word such as momentum, orbit or energy.`}
      </p>
    </main>
  )
}

function matches({ title, description, topic, notes }: Bundled, search: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'").replaceAll('π', 'pi')
  const words = plain(
    [title, description, topic, notes?.aim, notes?.standard, notes?.misconception].join(' '),
  )
  return plain(search)
    .split(/\s+/)
    .every((word) => words.includes(word))
}

function Card({ entry, onPress }: { readonly entry: Bundled; readonly onPress: () => void }): ReactElement {
  const about = useId()
  const { title, description, topic, notes } = entry
  return (
    <li className="card">
      <Thumbnail entry={entry} />
      <Button
        aria-describedby={about}
        onPress={onPress}
        onFocus={({ target }) =>
          target.matches(':focus-visible') && target.parentElement?.scrollIntoView({ block: 'nearest' })
        }
      >
        {title}
      </Button>
      <span id={about} className="soft">
        {description}
      </span>
      <small className="soft">
        {[topic, notes?.minutes && `${notes.minutes} min`].filter(Boolean).join(' · ')}
      </small>
    </li>
  )
}

/** Lets a clicker choose: PageDown and PageUp go from card to card. */
export function focusCard(by: 1 | -1): void {
  const cards = [...document.querySelectorAll<HTMLElement>('.card button')]
  const now = cards.findIndex((card) => card === document.activeElement)
  cards[Math.max(0, Math.min(cards.length - 1, now + by))]?.focus()
}

export function focusedCard(): Lesson | undefined {
  const title = document.activeElement?.closest('.card button')?.textContent
  return all?.find((entry) => entry.title === title)?.read()
}
