import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { readLesson } from '../../src-shared/lesson/files/read.ts'

export const bundledLesson = (file: string) => readLesson(readFileSync(`assets/lessons/${file}`)).lesson

/** The parts of the lesson's side of the screen. */
export const playerOf = (page: Page) => ({
  step: page.getByRole('group', { name: 'Step', exact: true }),
  progress: page.getByRole('status', { name: 'Progress' }),
  feedback: page.getByRole('status', { name: 'Feedback' }),
  primary: page.locator('.player-buttons .primary'),
  choice: (text: string) => page.getByRole('group', { name: 'Choices' }).getByRole('button', { name: text }),
  pick: (name: string, label: string) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label }),
})
