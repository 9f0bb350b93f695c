import type { DocumentState } from '../../src-shared/bridge.ts'
import type { CommandId } from '../../src-shared/commands.ts'
import type { LeftCopy, RecentFile, RecoveryCopy, Saved, SaveWay, Written } from '../../src-shared/files.ts'

export type { DocumentState, Written }

export interface OpenedFile {
  /** The file's name, without its folder. */
  readonly name: string
  readonly bytes: Uint8Array
  /** Whether it came inside the page itself, and so is a lesson as it was given out. */
  readonly carried?: boolean
  /** Reads it afresh, since a save may have written over it. */
  again(): Promise<OpenedFile>
  /** Call it once the bytes have been read as a lesson. With `saveHere`, Save writes to this file from now on. */
  adopt(saveHere: boolean): Promise<void>
}

/** Where the user is, for a browser's address bar and its Back button. */
export interface Place {
  readonly inGallery: boolean
  /** The link that the open lesson came from, for as long as it is just what that link holds. */
  readonly link: string | undefined
}

/** Files and dialogs, the same to the app whether Electron or a browser provides them. */
export interface Host {
  /** Whether a native menu owns the shortcuts that the command table gives to the menu. */
  readonly hasNativeMenu: boolean
  readonly recovery: Recovery
  readonly recent: RecentFiles
  /** Asks for a file. Gives nothing if the user cancels, and rejects with a sentence for the user if it cannot be read. */
  open(): Promise<OpenedFile | undefined>
  /** Reads a dropped file. Call it during the drop event, after which a browser withdraws the item. */
  openDropped(item: DataTransferItem): Promise<OpenedFile | undefined>
  /** Writes a lesson. With no adopted file it always asks where. */
  save(text: string, suggestedName: string, way: SaveWay): Promise<Saved>
  /** Asks where to put an export, such as a clip, and writes it. The name's extension gives its kind. */
  exportFile(bytes: Uint8Array, suggestedName: string): Promise<Written>
  /** After New, or opening a bundled scene or a link: the next Save asks where. */
  forgetFile(): Promise<void>
  showState(state: DocumentState): void
  showPlace(place: Place): void
  /** Connects the app. The host calls these until the page goes. */
  listen(listener: HostListener): void
}

/** Copies of unsaved work. Each window or tab has its own. */
export interface Recovery {
  /**
   * Replaces this page's copy, or with none removes it. Rejects with the reason, as the end of a sentence.
   * With `leaving`, the page may be gone before it hears back.
   */
  keep(copy: RecoveryCopy | undefined, leaving?: boolean): Promise<void>
  /** The copies of pages that have gone and of this page's downloads, newest first. */
  left(): Promise<LeftCopy[]>
  /** Every copy but this page's own, those of open tabs included. */
  others(): Promise<LeftCopy[]>
  read(id: string): Promise<RecoveryCopy>
  discard(id: string): Promise<void>
  /** Deletes every copy, and has every other tab clear itself for a new student. */
  clear(): Promise<void>
}

export interface RecentFiles {
  /** Newest first. */
  list(): Promise<RecentFile[]>
  open(id: string): Promise<OpenedFile>
  clear(): Promise<void>
}

export interface HostListener {
  /** A native menu item was chosen. */
  command(id: CommandId): void
  /** A file came from outside, such as the command line. */
  file(file: OpenedFile): void
  /** The page was opened at, or moved to, a link's `#...` fragment. */
  link(fragment: string): void
  /** The browser's Back or Forward button was pressed. */
  travel(toGallery: boolean): void
  /** Another tab has cleared the computer for a new student. */
  newStudent(): void
  /** The user chose Save when asked about closing. Resolves to whether the work is now saved. */
  saveBeforeClose(): Promise<boolean>
  /** Something went wrong outside any call, in a sentence for the user. */
  problem(message: string): void
}
