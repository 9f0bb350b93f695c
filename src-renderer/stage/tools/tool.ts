import type { LucideIcon } from 'lucide-react'
import type { Pointer } from '../pointer.ts'

/** What one press of the pointer is doing. All its edits make one undo, and Escape takes them back. */
export interface Gesture {
  /** The pointer has moved far enough that this is no click. */
  drag?(pointer: Pointer): void
  /** It was lifted without being dragged. */
  click?(): void
  /** It was lifted after a drag. */
  drop?(): void
}

/** A tool is idle until a press, which starts the gesture that suits what is under the pointer. */
export interface Tool {
  readonly label: string
  readonly icon: LucideIcon
  /** One line on how to use it. */
  readonly hint: string
  /** The CSS cursor while it is idle. */
  cursor(pointer: Pointer): string
  press(pointer: Pointer): Gesture
}
