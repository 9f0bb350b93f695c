/** Messages for the user that belong to no one control. */

import { create } from 'zustand'

export interface Notice {
  /** News goes away by itself. A warning or an error stays until it is dismissed. */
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

export function clearNotices(): void {
  useNotices.setState({ notices: [] })
}

/** Shows why an edit was refused, if it was, for gestures that have no box to show it under. */
export function reportRefusal(reason: string | undefined): void {
  if (reason !== undefined) notify('warning', reason)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
