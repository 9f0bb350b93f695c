/** In Java, StdDraw, PennDraw and Draw each have a window. Here they share a canvas, a pen and a scale. */

import { message } from '../words/message.ts'
import { withLambdas, type Routine } from './check/tree.ts'
import type { Reach } from './emit/reach.ts'
import { problemAt, type Problem } from './problem.ts'

const WINDOW = /^(Std|Penn)?Draw$/

function windowsOf(routine: Routine): string[] {
  return withLambdas(routine)
    .flatMap(({ calls }) => calls)
    .filter(({ owner, role }) => role === 'method' && owner.scope.unit.isLibrary && WINDOW.test(owner.name))
    .map(({ owner }) => owner.name)
}

/** Warns at the first method that calls on a second of them. To name a colour is not to call. */
export function twoWindowsWarnings({ methods }: Reach): Problem[] {
  const uses = [...methods]
    .filter(([{ owner }]) => !owner.scope.unit.isLibrary)
    .flatMap(([{ syntax }, routine]) => windowsOf(routine).map((window) => ({ window, syntax })))
  const other = uses.find(({ window }) => window !== uses[0].window)
  if (!other) return []
  const warning = message('java.file.twoWindows', { first: uses[0].window, second: other.window })
  return [problemAt(other.syntax.find('name') ?? other.syntax, 'warning', warning)]
}
