/** Which of the translator's problems to show, and the words for a run that failed. */

import { useMemo } from 'react'
import type { Problem } from '../../src-shared/java/problem.ts'
import type { Failure } from '../../src-shared/java/run/failure.ts'
import { say } from '../../src-shared/words/say.ts'
import { usePlaying } from './playing.ts'
import { useTranslation } from './translation.ts'

/** A class with no `main` is no mistake while the next is still to be pasted, so that problem waits for Run. */
export function useProblems(): readonly Problem[] {
  const problems = useTranslation((translation) => translation.problems)
  const lacksMain = useTranslation(({ mains }) => mains.length === 0)
  const isRefused = usePlaying(({ status }) => status === 'refused')
  return useMemo(
    () => (lacksMain && !isRefused ? problems.filter(({ to }) => to > 0) : problems),
    [problems, lacksMain, isRefused],
  )
}

/** Java's own exceptions read as they do in Java. */
export function failureText({ message, reason }: Failure): string {
  return reason ? say(reason) : message
}
