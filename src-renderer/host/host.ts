import type { CommandId } from '../../src-shared/commands.ts'
import type { Written } from '../../src-shared/files.ts'

export interface OpenedFile {
  /** The file's name, without its folder. */
  readonly name: string
  readonly bytes: Uint8Array
  /** Makes this the file that Save writes to. Call it once the bytes have been read as a lesson. */
  adopt(): Promise<void>
}

export type { Written }

/** What the window's title and menu show. */
export interface DocumentState {
  /** The file's name, or the lesson's title while it has no file. */
  readonly name: string
  readonly unsaved: boolean
  readonly disabledCommands: readonly CommandId[]
}

/** Files and dialogs, the same to the app whether Electron or a browser provides them. */
export interface Host {
  /** Whether a native menu owns the shortcuts that the command table gives to the menu. */
  readonly hasNativeMenu: boolean
  /** Asks for a file. Gives nothing if the user cancels, and rejects with a sentence for the user if it cannot be read. */
  open(): Promise<OpenedFile | undefined>
  /** Writes to the adopted file, or asks where if there is none or `askWhere` is set. */
  save(text: string, suggestedName: string, askWhere: boolean): Promise<Written>
  /** Asks where to put an export, such as a clip, and writes it. The name's extension gives its kind. */
  exportFile(bytes: Uint8Array, suggestedName: string): Promise<Written>
  /** After New, or opening a bundled scene or a link: the next Save asks where. */
  forgetFile(): Promise<void>
  showState(state: DocumentState): void
  /** Connects the app. The host calls these until the page goes. */
  listen(listener: HostListener): void
}

export interface HostListener {
  /** A native menu item was chosen. */
  command(id: CommandId): void
  /** A file came from outside, such as the command line. */
  file(file: OpenedFile): void
  /** The page was opened at, or moved to, a link's `#...` fragment. */
  link(fragment: string): void
  /** The user chose Save when asked about closing. Resolves to whether the work is now saved. */
  saveBeforeClose(): Promise<boolean>
  /** Something went wrong outside any call, in a sentence for the user. */
  problem(message: string): void
}
