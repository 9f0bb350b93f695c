/**
 * A page that is leaving may be gone before IndexedDB has taken its last copy. Local storage takes one at once,
 * so the copy also waits there, as a note, until IndexedDB has it. A note of `null` says that the work was saved,
 * so that a copy which IndexedDB had no time to delete is not offered.
 */

import type { RecoveryCopy } from '../../src-shared/files.ts'

const PREFIX = 'orblab-last-copy:'
/** A saved page of an earlier release shares this storage, and could not read a `null` under the other prefix. */
const SAVED_PREFIX = 'orblab-saved:'

export function writeNote(id: string, copy: RecoveryCopy | null): void {
  dropNote(id)
  try {
    localStorage.setItem((copy ? PREFIX : SAVED_PREFIX) + id, JSON.stringify(copy))
  } catch {
    // A lesson of many megabytes does not fit, and has only IndexedDB.
  }
}

function remove(key: string): void {
  try {
    localStorage.removeItem(key)
  } catch {
    // Where storage is forbidden there is no note.
  }
}

export function dropNote(id: string): void {
  remove(PREFIX + id)
  dropSavedNote(id)
}

/** Leaves a note that holds a copy. */
export function dropSavedNote(id: string): void {
  remove(SAVED_PREFIX + id)
}

export function notes(): Map<string, RecoveryCopy | null> {
  try {
    const keys = Object.keys(localStorage).filter(
      (key) => key.startsWith(PREFIX) || key.startsWith(SAVED_PREFIX),
    )
    return new Map(
      keys.map((key) => [key.slice(key.indexOf(':') + 1), JSON.parse(localStorage.getItem(key)!)]),
    )
  } catch {
    return new Map()
  }
}
