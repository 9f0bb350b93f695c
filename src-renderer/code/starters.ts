import type { SourceFile } from '../../src-shared/java/problem.ts'

export interface Starter {
  readonly title: string
  readonly about: string
  readonly files: readonly SourceFile[]
}

const TEXTS = import.meta.glob<string>('../../assets/sketches/*/*.{java,txt}', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** In order of difficulty, as their folders are numbered. */
export const STARTERS: readonly Starter[] = [
  ['One ball', 'The loop: move, clear, draw, show, pause.'],
  ['Many orbs', 'A class, and an array of its objects.'],
  ['Measured time step', 'The same speed on any computer.'],
  ['Orb-orb bounce', 'Impulses along the line of centres.'],
  ['Gravity', 'Falling, restitution and the mouse.'],
  ['NBody', 'Planets, read from a data file.'],
].map(([title, about], i) => ({
  title,
  about,
  files: Object.entries(TEXTS)
    .filter(([path]) => path.includes(`/sketches/${i + 1}-`))
    .map(([path, text]) => ({ name: path.split('/').at(-1)!, text })),
}))
