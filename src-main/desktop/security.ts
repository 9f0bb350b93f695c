/** The page is served from inside the app, and can reach and become nothing else. */

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app, protocol, session } from 'electron'

const SCHEME = 'orblab'
export const PAGE_URL = `${SCHEME}://app/index.html`

const PERMITTED: readonly string[] = ['clipboard-sanitized-write', 'fullscreen', 'screen-wake-lock']
const OWN_SCHEMES = new RegExp(`^(${SCHEME}|blob|data|devtools):`)
const POLICY = /http-equiv="Content-Security-Policy" content="([^"]+)"/

export function isAppPage(url: string | undefined): boolean {
  return url?.split('#')[0] === PAGE_URL
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
}

/** Must be called once the app is ready, before any window opens. */
export function lockDown(): void {
  const { defaultSession } = session
  protocol.handle(SCHEME, servePage)
  defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(PERMITTED.includes(permission) && isAppPage(requestingUrl)),
  )
  defaultSession.setPermissionCheckHandler((_contents, permission) => PERMITTED.includes(permission))
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !OWN_SCHEMES.test(url) }))
  defaultSession.on('will-download', (event) => event.preventDefault())
  // The spellchecker would download dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

/** The web build is one file, so no request ever becomes a path. */
async function servePage(request: Request): Promise<Response> {
  if (!isAppPage(request.url)) return new Response(null, { status: 404 })
  const html = await readFile(join(app.getAppPath(), 'dist/web/index.html'), 'utf8')
  const policy = POLICY.exec(html)?.[1] ?? "default-src 'none'"
  const headers = {
    'Content-Type': 'text/html;charset=utf-8',
    'Content-Security-Policy': `${policy}; frame-ancestors 'none'`,
  }
  return new Response(html, { headers })
}
