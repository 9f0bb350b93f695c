import type { SourceFile } from '../../src-shared/java/problem.ts'
import type { MessageCode } from '../../src-shared/words/message.ts'

export interface Starter {
  readonly title: MessageCode
  readonly about: MessageCode
  readonly files: readonly SourceFile[]
}

const TEXTS = import.meta.glob<string>('../../assets/sketches/*/*.{java,txt}', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** In order of difficulty, as their folders are numbered. */
export const STARTERS: readonly Starter[] = (
  ['oneBall', 'manyOrbs', 'timeStep', 'bounce', 'gravity', 'nBody'] as const
).map((id, i) => ({
  title: `code.starter.${id}.title`,
  about: `code.starter.${id}.about`,
  files: Object.entries(TEXTS)
    .filter(([path]) => path.includes(`/sketches/${i + 1}-`))
    .map(([path, text]) => ({ name: path.split('/').at(-1)!, text })),
}))
