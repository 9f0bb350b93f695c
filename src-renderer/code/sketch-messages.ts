/** What the page and a sketch's worker say to each other. */

import type { BounceReport, Request } from '../../src-shared/java/bounce/check.ts'
import type { Plan } from '../../src-shared/java/bounce/plan.ts'
import type { JavaLine } from '../../src-shared/java/emit/lines.ts'
import type { SourceFile } from '../../src-shared/java/problem.ts'
import type { Ending } from '../../src-shared/java/run/sketch.ts'
import type { Language } from '../../src-shared/words/say.ts'
import type { FontFile } from '../ui/fonts.ts'

export interface Start {
  readonly kind: 'start'
  /** In real time, or on the virtual clock for a clip of this many seconds, or unseen, to check its bounce. */
  readonly mode: 'live' | { readonly seconds: number } | { readonly plan: Plan; readonly request: Request }
  readonly lines: readonly (JavaLine | null)[]
  readonly args: readonly string[]
  /** The whole of the standard input. Without it a live sketch asks in the console. */
  readonly input: string | undefined
  readonly files: readonly SourceFile[]
  readonly pictures: ReadonlyMap<string, ImageBitmap>
  readonly fonts: readonly FontFile[]
  readonly pixelRatio: number
  readonly language: Language
}

export type Input =
  | { readonly kind: 'pointer'; readonly column: number; readonly row: number; readonly pressed: boolean }
  | { readonly kind: 'key'; readonly code: number; readonly down: boolean }
  | { readonly kind: 'typed'; readonly character: string }

export type Order =
  | Input
  | { readonly kind: 'pause' | 'resume' | 'step' }
  | { readonly kind: 'line'; readonly text: string | null }

export interface Printed {
  readonly stream: 'out' | 'err' | 'in'
  readonly text: string
}

export type Report =
  | {
      readonly kind: 'frame'
      readonly image: ImageBitmap
      readonly width: number
      readonly height: number
      readonly count: number
    }
  | { readonly kind: 'printed'; readonly printed: readonly Printed[] }
  | { readonly kind: 'asking' | 'held' | 'stepped' }
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'checked'; readonly bounce: BounceReport }
  | { readonly kind: 'ended'; readonly ending: Ending; readonly clip?: Uint8Array }

/** How much of the latest output is kept. */
export const CONSOLE_LETTERS = 40_000
const CONSOLE_PIECES = 500

/** Adds to what was printed, and drops the oldest beyond the cap. */
export function withPrinted(before: readonly Printed[], more: readonly Printed[]): Printed[] {
  const kept: Printed[] = []
  let room = CONSOLE_LETTERS
  for (const { stream, text } of [...before, ...more].reverse()) {
    if (room <= 0 || kept.length >= CONSOLE_PIECES) break
    const tail = text.slice(-room)
    room -= tail.length
    kept.push({ stream, text: kept.at(-1)?.stream === stream ? tail + kept.pop()!.text : tail })
  }
  return kept.reverse()
}
