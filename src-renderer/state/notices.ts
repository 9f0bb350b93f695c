/** Messages for the user that belong to no one control. */

import { create } from 'zustand'

import { useDrafts } from '../ui/drafts.ts'

export interface Notice {
  /** News goes away by itself. A warning or an error stays until it is dismissed or put right. */
  readonly kind: 'news' | 'warning' | 'error'
  readonly message: string
}

const NEWS_MS = 6000

export const useNotices = create<{ readonly notices: readonly Notice[] }>(() => ({ notices: [] }))

/** Shows a message in place of the last one of its kind. */
export function notify(kind: Notice['kind'], message: string): void {
  const notice = { kind, message }
  useNotices.setState(({ notices }) => ({ notices: [...notices.filter((old) => old.kind !== kind), notice] }))
  if (kind === 'news') setTimeout(() => dismiss(notice), NEWS_MS)
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }))
}

/** Takes away a message that is no longer true. */
export function withdraw(message: string | undefined): void {
  const stale = useNotices.getState().notices.find((notice) => notice.message === message)
  if (stale) dismiss(stale)
}

export function clearNotices(): void {
  useNotices.setState({ notices: [] })
}

let lastRefusal: string | undefined

/** Shows why an edit was refused, for gestures that have no box to show it under. The next that succeeds takes it away. */
export function reportRefusal(reason: string | undefined): void {
  if (reason === undefined) withdraw(lastRefusal)
  else notify('warning', reason)
  lastRefusal = reason
}

useDrafts.subscribe(({ abandoned }, before) => {
  if (abandoned && abandoned !== before.abandoned) notify('warning', abandoned.message)
})
