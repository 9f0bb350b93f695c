/** All that the page and Electron's main process say to each other. The page never names a path. */

import type { CommandId } from './commands.ts'
import type { LeftCopy, RecentFile, RecoveryCopy, Saved, SaveWay, Written } from './files.ts'
import type { Language } from './words/say.ts'

/** What the window's title and menu show. */
export interface DocumentState {
  /** The file's name, or the lesson's title while it has no file. */
  readonly name: string
  readonly unsaved: boolean
  readonly disabledCommands: readonly CommandId[]
}

/** A file that the main process has read. The ticket stands for its path. */
export interface OfferedFile {
  readonly ticket: string
  readonly name: string
  readonly bytes: Uint8Array
}

export interface Requests {
  /** The page is listening, so files that were waiting can be sent. */
  ready(): void
  /** The page's language, for the menus, the dialogs and the reasons that a file was not saved. */
  setLanguage(language: Language): void
  showState(state: DocumentState): void
  open(): OfferedFile | undefined
  openAgain(ticket: string): OfferedFile
  adopt(ticket: string, saveHere: boolean): void
  forgetFile(): void
  save(text: string, suggestedName: string, way: SaveWay): Saved
  exportFile(bytes: Uint8Array, suggestedName: string): Written
  /** The answer to a `saveBeforeClose` message. */
  closeIfSaved(saved: boolean): void
  recentFiles(): RecentFile[]
  openRecent(id: string): OfferedFile
  clearRecent(): void
  keepCopy(copy: RecoveryCopy | undefined): void
  leftCopies(): LeftCopy[]
  readCopy(id: string): RecoveryCopy
  discardCopy(id: string): void
}

export type RequestName = keyof Requests

export type Message =
  | { readonly kind: 'command'; readonly id: CommandId }
  | { readonly kind: 'file'; readonly file: OfferedFile }
  | { readonly kind: 'saveBeforeClose' }
  | { readonly kind: 'problem'; readonly message: string }

/** Electron rewords an error that crosses to the page, so a sentence for the user travels as a value. */
export type Reply<Value> = { readonly value: Value } | { readonly problem: string }

export const CHANNELS = {
  request: 'orblab:request',
  dropped: 'orblab:dropped',
  message: 'orblab:message',
} as const

/** What the preload script puts on `window`. `DroppedFile` is the DOM's `File`. */
export interface Bridge<DroppedFile> {
  request<Name extends RequestName>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<Reply<ReturnType<Requests[Name]>>>
  /** Gives nothing for a file that is not on a disk, such as an attachment dragged out of an email. */
  openDropped(file: DroppedFile): Promise<Reply<OfferedFile | undefined>>
  listen(listener: (message: Message) => void): void
}

export const BRIDGE_NAME = 'orblabDesktop'
