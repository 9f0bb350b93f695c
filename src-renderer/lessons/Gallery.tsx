import { Flag, FolderOpen, ListTree, Plus, Search } from 'lucide-react'
import { useDeferredValue, useId, useState, type ReactElement, type ReactNode } from 'react'
import { Button, Input, SearchField, ToggleButton } from 'react-aria-components'
import { say } from '../../src-shared/words/say.ts'
import { bundled, cardText, type Bundled } from './bundled.ts'
import { Thumbnail } from './Thumbnail.tsx'
import { topicName } from './topic-name.ts'
import { bestOf } from '../../src-shared/words/tags.ts'
import { readersLanguages } from '../ui/language.ts'
// The gallery's sheet is the first in the page, so it brings the styles that all the others build on.
import '../ui/styles.css'
import './gallery.css'

interface Props {
  readonly onChoose: (entry: Bundled) => void
  readonly onNew: () => void
  readonly onOpen: () => void
  readonly onMap: () => void
  /** The title of a student's copy that is open. The lesson that it was made from is not offered, with its key. */
  readonly given: string | undefined
  /** Stands between the heading and the cards. */
  readonly children?: ReactNode
}

const SHELVES = [
  { shelf: 'play', name: 'gallery.play', about: 'gallery.aboutPlay' },
  { shelf: 'lessons', name: 'gallery.lessons', about: 'gallery.aboutLessons' },
  { shelf: 'scenes', name: 'gallery.scenes', about: 'gallery.aboutScenes' },
] as const

/** A filter is a topic as it is stored, or this for the entries with no steps. */
const SCENES = Symbol()
type Topic = string | typeof SCENES

const filterName = (topic: Topic): string => (topic === SCENES ? say('gallery.scenes') : topicName(topic))

const FIRST_CARDS = 14

export function Gallery({ onChoose, onNew, onOpen, onMap, given, children }: Props): ReactElement {
  const every = bundled()
  const entries = every.filter(({ title }) => title !== given)
  // The first screenful is shown before the rest is made.
  const count = useDeferredValue(Infinity, FIRST_CARDS)
  const [topic, setTopic] = useState<Topic>()
  const [search, setSearch] = useState('')
  const units = [...new Set(entries.flatMap((entry) => (entry.shelf === 'lessons' ? entry.topic! : [])))]
  const topics: Topic[] = [...units, SCENES]
  const cardsOf = (shown: readonly Bundled[]): ReactElement => (
    <ul className="cards">
      {shown.map((entry) => (
        <Card key={entry.title} entry={entry} onPress={() => onChoose(entry)} />
      ))}
    </ul>
  )
  const found = entries
    .slice(0, count)
    .filter(
      (entry) =>
        [undefined, entry.topic, entry.shelf === 'lessons' ? undefined : SCENES].includes(topic) &&
        (search === '' || matches(entry, search)),
    )
  return (
    <main className="gallery">
      <div className="gallery-head">
        <div>
          <h2>{say('gallery.title')}</h2>
          <p className="soft">{say(every.length > 0 ? 'gallery.about' : 'copy.noGallery')}</p>
        </div>
        {every.length > 0 && (
          <SearchField className="box" aria-label={say('gallery.search')} value={search} onChange={setSearch}>
            <Search />
            <Input placeholder={say('gallery.search')} type="text" />
          </SearchField>
        )}
        <Button className="button" onPress={onOpen}>
          <FolderOpen /> {say('command.open')}
        </Button>
        <Button className="button primary" onPress={onNew}>
          <Plus /> {say('command.new')}
        </Button>
      </div>
      {children}
      <div className="gallery-filters" hidden={entries.length === 0}>
        <div className="chips" role="group" aria-label={say('gallery.topics')}>
          {[undefined, ...topics].map((each, place) => (
            <ToggleButton
              key={place}
              className="chip"
              isSelected={each === topic}
              onChange={() => setTopic(each)}
            >
              {each === undefined ? say('gallery.all') : filterName(each)}
            </ToggleButton>
          ))}
        </div>
      </div>
      {SHELVES.map(({ shelf, name, about }) => {
        const shelved = found.filter((entry) => entry.shelf === shelf)
        if (shelved.length === 0) return null
        return (
          <section key={name} className={`gallery-${shelf}`} aria-label={say(name)}>
            <div className="shelf-head">
              <h3>
                {say(name)} <span className="soft">{say(about)}</span>
              </h3>
              {shelf === 'lessons' && (
                <Button className="link" onPress={onMap}>
                  <ListTree /> {say('course.map')}
                </Button>
              )}
            </div>
            {shelf !== 'lessons' || search.trim()
              ? cardsOf(shelved)
              : units.map((unit) => {
                  const ofUnit = shelved.filter((entry) => entry.topic === unit)
                  return (
                    ofUnit.length > 0 && (
                      <div key={unit} className="course-unit">
                        <h4>{topicName(unit)}</h4>
                        {cardsOf(ofUnit)}
                      </div>
                    )
                  )
                })}
          </section>
        )
      })}
      <p className="soft" role="status" aria-label={say('gallery.found')}>
        {found.length === 0 &&
          entries.length > 0 &&
          (topic
            ? say('gallery.noMatchInTopic', { topic: filterName(topic), search })
            : say('gallery.noMatch', { search }))}
      </p>
    </main>
  )
}

/** Each word that is typed must begin some word of the entry's, so that "elastic" does not find "inelastic". */
function matches(entry: Bundled, search: string): boolean {
  const { title, description, topic, notes, words, wordsIn = {} } = entry
  const wordsOf = (text: string): string[] =>
    text
      .normalize('NFD')
      .toLowerCase()
      .replace(/['’\p{M}]/gu, '')
      .replaceAll('π', 'pi')
      .match(/[\p{L}\p{N}]+(?:[.-]\d+)*/gu) ?? []
  const own = wordsOf(
    [
      title,
      description,
      topic && topicName(topic),
      words,
      notes?.aim,
      notes?.standard,
      notes?.misconception,
      wordsIn[bestOf(readersLanguages(), Object.keys(wordsIn)) ?? ''],
    ]
      .flatMap((text) => [text, cardText(entry, text)])
      .join(' '),
  )
  // A plural finds its singular.
  const stems = wordsOf(search).map((word) => word.replace(/(?<=...)s$/, ''))
  return stems.every((stem) => own.some((word) => word.startsWith(stem)))
}

function Card({ entry, onPress }: { readonly entry: Bundled; readonly onPress: () => void }): ReactElement {
  const about = useId()
  const [isHovered, setHovered] = useState(false)
  const [isFocused, setFocused] = useState(false)
  const { title, description, topic, notes, hasChallenge } = entry
  return (
    <li className="card">
      <Thumbnail entry={entry} isMoving={isHovered || isFocused} />
      <Button
        aria-describedby={about}
        onPress={onPress}
        onHoverChange={setHovered}
        onFocusChange={setFocused}
        onFocus={({ target }) =>
          target.matches(':focus-visible') && target.parentElement?.scrollIntoView({ block: 'nearest' })
        }
      >
        {cardText(entry, title)}
      </Button>
      <span id={about} className="soft">
        {cardText(entry, description)}
      </span>
      <small className="soft">
        {[topic && topicName(topic), notes?.minutes && say('gallery.minutes', { minutes: notes.minutes })]
          .filter(Boolean)
          .join(' · ')}
        {hasChallenge && <Flag role="img" aria-label={say('course.hasChallenge')} />}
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

export function focusedCard(): Bundled | undefined {
  const title = document.activeElement?.closest('.card button')?.textContent
  return bundled().find((entry) => cardText(entry, entry.title) === title)
}
