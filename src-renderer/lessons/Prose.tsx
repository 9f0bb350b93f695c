import { createContext, Fragment, use, type ReactElement } from 'react'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { withQuotes } from '../../src-shared/lesson/quotes.ts'
import { useDocument } from '../state/document/document.ts'
import { Maths } from '../ui/Maths.tsx'
import { quotedValue } from './quoted-values.ts'
import { translated } from '../../src-shared/words/lesson-words.ts'
import { FORMULA } from '../../src-shared/lesson/translations.ts'
import { useLessonLanguage } from '../state/teaching/lesson-language.ts'

const MARKED = new RegExp(
  String.raw`((?:\$${FORMULA.source}\$|${FORMULA.source})[.,:;?]?|\*\*[^*\n]{1,1000}\*\*)`,
)
/** Keeps a number on the same line as its unit. */
const BEFORE_UNIT = /(\d) (?=(?:kg|k?m|s|J|N|AU|year|000)\b)/g

/** The lesson whose values are quoted, where that is not the open one. */
export const QuotedLesson = createContext<Lesson | undefined>(undefined)

/** A line of lesson text. It is only ever text, `$TeX$`, `**bold**` and `{{quoted}}` values: no markup in it is obeyed. */
export function Phrase({ text }: { readonly text: string }): ReactElement {
  return <Marked text={translated(text)} />
}

function Marked({ text }: { readonly text: string }): ReactElement {
  const open = useDocument((state) => (text.includes('{{') ? state.lesson : undefined))
  const lesson = use(QuotedLesson) ?? open
  const valueOf = (name: string): string | undefined => lesson && quotedValue(lesson, name)
  const texOf = (name: string): string | undefined => valueOf(name)?.replace(/.+/, '{\\text{$&}}')
  return (
    <>
      {text.split(MARKED).map((part, place) => {
        if (place % 2 === 0)
          return <Fragment key={place}>{withQuotes(part, valueOf).replace(BEFORE_UNIT, '$1\u00a0')}</Fragment>
        if (part.startsWith('$')) return <Formula key={place} marked={withQuotes(part, texOf)} />
        return (
          <strong key={place}>
            <Marked text={part.slice(2, -2)} />
          </strong>
        )
      })}
    </>
  )
}

/** A formula keeps the punctuation that follows it, and breaks only if it is longer than a line. `$$TeX$$` is set at full size. */
function Formula({ marked }: { readonly marked: string }): ReactElement {
  const end = marked.lastIndexOf('$')
  const tex = marked.startsWith('$$')
    ? String.raw`\displaystyle ${marked.slice(2, end - 1)}`
    : marked.slice(1, end)
  return (
    <span className="formula">
      <Maths tex={tex} />
      {marked.slice(end + 1)}
    </span>
  )
}

/** Each line is a paragraph. */
export function Prose({ text }: { readonly text: string | undefined }): ReactElement | null {
  const { tag } = useLessonLanguage()
  const language = useDocument((state) => state.lesson.language)
  if (!text?.trim()) return null
  return (
    <div className="prose">
      {text
        .trim()
        .split(/\s*\n\s*/)
        .map((line, place) => (
          <p key={place} lang={translated(line) === line ? language : tag}>
            <Phrase text={line} />
          </p>
        ))}
    </div>
  )
}
