import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const INLINE = /<(script|style)\b[^>]*>([\s\S]*?)<\/\1>/g
const CHARSET = /<meta charset=[^>]*>/i
/** React Aria adds this rule at run time, which the policy forbids, unless an element with this id has it already. */
const PRESSABLE_STYLE =
  '<style id="react-aria-pressable-style">@layer{[data-react-aria-pressable]{touch-action:manipulation}}</style>'

/** Lets the built page in `folder` run its own inline script and styles, and reach nothing else. */
export function addContentSecurityPolicy(folder) {
  const others = readdirSync(folder).filter((name) => name !== 'index.html')
  if (others.length > 0) throw new Error(`The web build must be one file. Inline these: ${others.join(', ')}`)
  const page = join(folder, 'index.html')
  // Browsers hash the text after turning every line ending into a line feed.
  const html = readFileSync(page, 'utf8').replace(/\r\n?/g, '\n')
  if (!CHARSET.test(html)) throw new Error('index.html needs <meta charset="utf-8"> at the start of its head')
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html + PRESSABLE_STYLE)}" />`
  writeFileSync(page, html.replace(CHARSET, `$&\n    ${tag}\n    ${PRESSABLE_STYLE}`))
}

function policyFor(html) {
  const hashes = { script: [], style: [] }
  for (const [, kind, text] of html.matchAll(INLINE)) {
    hashes[kind].push(`'sha256-${createHash('sha256').update(text).digest('base64')}'`)
  }
  return [
    "default-src 'none'",
    // The Java parser is WebAssembly. JavaScript's own `eval` stays forbidden.
    `script-src ${hashes.script.join(' ')} 'wasm-unsafe-eval'`,
    `style-src ${hashes.style.join(' ') || "'none'"}`,
    'worker-src blob:',
    'img-src data: blob:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ')
}
