import { Fragment, type ReactElement } from 'react'
import { Maths } from '../ui/Maths.tsx'

/** As in Pandoc, a dollar sign with a space inside it or a digit after it is money, and not mathematics. */
const MARKED = /(\$(?=\S)[^$\n]{0,1000}[^$\s]\$(?!\d)[.,:;?]?|\*\*[^*\n]{1,1000}\*\*)/
/** Keeps a number on the same line as its unit. */
const BEFORE_UNIT = /(\d) (?=(?:kg|k?m|s|J|N|AU|year|000)\b)/g

/** A line of lesson text. It is only ever text, `$TeX$` and `**bold**`: no markup in it is obeyed. */
export function Phrase({ text }: { readonly text: string }): ReactElement {
  return (
    <>
      {text.split(MARKED).map((part, place) => {
        if (place % 2 === 0) return <Fragment key={place}>{part.replace(BEFORE_UNIT, '$1\u00a0')}</Fragment>
        if (part.startsWith('$')) return <Formula key={place} marked={part} />
        return (
          <strong key={place}>
            <Phrase text={part.slice(2, -2)} />
          </strong>
        )
      })}
    </>
  )
}

/** A formula keeps the punctuation that follows it, and breaks only if it is longer than a line. */
function Formula({ marked }: { readonly marked: string }): ReactElement {
  const end = marked.lastIndexOf('$')
  return (
    <span className="formula">
      <Maths tex={marked.slice(1, end)} />
      {marked.slice(end + 1)}
    </span>
  )
}

/** Each line is a paragraph. */
export function Prose({ text }: { readonly text: string | undefined }): ReactElement | null {
  if (!text?.trim()) return null
  return (
    <div className="prose">
      {text
        .trim()
        .split(/\s*\n\s*/)
        .map((line, place) => (
          <p key={place}>
            <Phrase text={line} />
          </p>
        ))}
    </div>
  )
}
