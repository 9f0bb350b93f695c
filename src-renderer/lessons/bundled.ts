import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { readLesson } from '../../src-shared/lesson/read.ts'

const FILES = import.meta.glob<string>('../../assets/scenes/*.orblab', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** The scenes that come with the app, in the order of their files' names. */
export function bundledScenes(): Lesson[] {
  return Object.keys(FILES)
    .sort()
    .map((path) => readLesson(FILES[path]).lesson)
}
