import { useLayoutEffect, useRef, type ReactElement } from 'react'

/** It is unpacked when the first formula is shown, which still happens before the page is painted. */
let typesetter: typeof import('./typesetter.ts') | undefined

/** Typeset TeX. */
export function Maths({ tex }: { readonly tex: string }): ReactElement {
  const element = useRef<HTMLSpanElement>(null)
  useLayoutEffect(() => {
    const shown = element.current!
    if (typesetter) typesetter.typeset(tex, shown)
    else
      void import('./typesetter.ts').then((loaded) => {
        typesetter = loaded
        loaded.typeset(tex, shown)
      })
  }, [tex])
  return <span ref={element} />
}
