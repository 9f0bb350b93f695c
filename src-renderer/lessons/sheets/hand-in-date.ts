import type { Work } from '../../../src-shared/lesson/work.ts'
import { libraryLocale } from '../../ui/language.ts'

/** Work that has not changed since it was handed in keeps its date. Any other gets today's. */
export function dated(work: Work | undefined): Work & { readonly handedIn: string } {
  const now = new Date()
  const today = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10)
  return { ...work, handedIn: work?.handedIn ?? today }
}

export function dateInWords(work: Work | undefined): string {
  const { handedIn } = dated(work)
  const day = new Date(`${handedIn}T12:00`)
  const isDay = /^\d{4}-\d\d-\d\d$/.test(handedIn) && !Number.isNaN(day.getTime())
  return isDay ? day.toLocaleDateString(libraryLocale(), { dateStyle: 'long' }) : handedIn
}
