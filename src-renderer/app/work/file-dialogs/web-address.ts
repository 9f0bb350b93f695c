/** Where the school hosts the web build, which is what a link has to start with. */

import { recall, remember } from '../../../ui/preferences.ts'

/** From `ORBLAB_WEB_ADDRESS` when the app was built. */
declare const WEB_ADDRESS: string

const KEY = 'orblab-web-address'
const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/

/** The address as a link starts, if it is one that another computer could open. */
export function usableAddress(typed: string): string | undefined {
  try {
    const url = new URL(typed.trim())
    if (!/^https?:$/.test(url.protocol) || THIS_COMPUTER.test(url.hostname)) return undefined
    return url.origin + url.pathname + url.search
  } catch {
    return undefined
  }
}

/** The one typed here before, or else the build's, or else this page's own if it is hosted. */
export function knownAddress(): string {
  return recall(KEY) || WEB_ADDRESS || (usableAddress(location.origin + location.pathname) ?? '')
}

export function rememberAddress(typed: string): void {
  remember(KEY, usableAddress(typed) ?? '')
}
