import katex from 'katex'
import { useLayoutEffect, useRef, type ReactElement } from 'react'
import 'katex/dist/katex.min.css'

/** KaTeX draws its own \vec with a style attribute, which the page's content security policy forbids. */
const MACROS = {
  '\\vec': String.raw`\overset{\raisebox{-0.08em}{$\scriptscriptstyle\rightarrow$}}{#1}`,
}

/** Typeset TeX. It can load nothing and link nowhere, and TeX with a mistake in it is shown as written. */
export function Maths({ tex }: { readonly tex: string }): ReactElement {
  const element = useRef<HTMLSpanElement>(null)
  useLayoutEffect(() => {
    try {
      katex.render(tex, element.current!, {
        trust: false,
        strict: 'ignore',
        maxSize: 10,
        macros: { ...MACROS },
      })
    } catch {
      element.current!.textContent = tex
    }
  }, [tex])
  return <span ref={element} />
}
