/**
 * A page that is leaving may be gone before IndexedDB has taken its last copy. Local storage takes one at once,
 * so the copy also waits there, as a note, until IndexedDB has it.
 */

import type { RecoveryCopy } from '../../src-shared/files.ts'

const PREFIX = 'orblab-last-copy:'

export function writeNote(id: string, copy: RecoveryCopy): void {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(copy))
  } catch {
    // A lesson of many megabytes does not fit, and has only IndexedDB.
    dropNote(id)
  }
}

export function dropNote(id: string): void {
  try {
    localStorage.removeItem(PREFIX + id)
  } catch {
    // Where storage is forbidden there is no note.
  }
}

export function notes(): Map<string, RecoveryCopy> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))
    return new Map(keys.map((key) => [key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key)!)]))
  } catch {
    return new Map()
  }
}
