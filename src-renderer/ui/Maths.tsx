import katex from 'katex'
import { useLayoutEffect, useRef, type ReactElement } from 'react'
import 'katex/dist/katex.min.css'

/** Typeset TeX. It can load nothing and link nowhere, and TeX with a mistake in it is shown as written. */
export function Maths({ tex }: { readonly tex: string }): ReactElement {
  const element = useRef<HTMLSpanElement>(null)
  useLayoutEffect(() => {
    try {
      katex.render(tex, element.current!, { trust: false, strict: 'ignore', maxSize: 10 })
    } catch {
      element.current!.textContent = tex
    }
  }, [tex])
  return <span ref={element} />
}
