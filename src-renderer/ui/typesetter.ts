/** KaTeX with its styles and fonts, which wait in the page as compressed data until the first formula is shown. */

import katex from 'katex'
import styles from 'katex/dist/katex.min.css?inline'

/** KaTeX draws its own \vec with a style attribute, which the page's content security policy forbids. */
const MACROS = {
  '\\vec': String.raw`\overset{\raisebox{-0.08em}{$\scriptscriptstyle\rightarrow$}}{#1}`,
}

const sheet = new CSSStyleSheet()
sheet.replaceSync(styles)
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]

/** It can load nothing and link nowhere, and TeX with a mistake in it is shown as written. */
export function typeset(tex: string, element: HTMLElement): void {
  try {
    katex.render(tex, element, { trust: false, strict: 'ignore', maxSize: 10, macros: { ...MACROS } })
  } catch {
    element.textContent = tex
  }
}
