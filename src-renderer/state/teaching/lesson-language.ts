/** Which of the open lesson's languages is shown. */

import { create } from 'zustand'
import { setTitle } from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { translate } from '../../../src-shared/lesson/translations.ts'
import {
  showTranslation,
  translated,
  translatedBy,
  translationFor,
  type Translation,
} from '../../../src-shared/words/lesson-words.ts'
import { readersLanguages, useLanguage } from '../../ui/language.ts'
import { currentLesson, useDocument } from '../document/document.ts'

interface LessonLanguage {
  /** What the reader picked for this lesson, where `tag` is absent for its source. */
  readonly picked?: { readonly tag?: string }
  /** The translation that is shown, if one is. */
  readonly tag?: string
  readonly table?: Translation
}

export const useLessonLanguage = create<LessonLanguage>(() => ({}))

/** An author sees the words that they are editing. */
function follow(): void {
  const lesson = currentLesson()
  const { picked, ...before } = useLessonLanguage.getState()
  const wanted = picked ? picked.tag : lesson.translations && translationFor(lesson, readersLanguages())
  const table = wanted && !lesson.staging?.authoring ? lesson.translations?.[wanted] : undefined
  if (table === before.table) return
  showTranslation(table)
  useLessonLanguage.setState({ tag: table && wanted, table })
}

function pick(picked: LessonLanguage['picked']): void {
  useLessonLanguage.setState({ picked })
  follow()
}

export function pickLessonLanguage(tag: string | undefined): void {
  pick({ tag })
}

export function connectLessonLanguage(): void {
  useLanguage.subscribe(() => pick(undefined))
  useDocument.subscribe(({ opening }, before) => (opening === before.opening ? follow() : pick(undefined)))
}

export function useShownTitle(): string {
  useLessonLanguage()
  return translated(useDocument((state) => state.lesson.title))
}

/** The title of a lesson that need not be the open one. */
export function readersTitle(lesson: Lesson): string {
  const tag = translationFor(lesson, readersLanguages())
  return translatedBy(tag ? lesson.translations?.[tag] : undefined, lesson.title)
}

/** Typing over a translated title changes the translation, and never its source. */
export function retitled(lesson: Lesson, title: string): Lesson {
  const { tag } = useLessonLanguage.getState()
  const isTranslated = tag !== undefined && translated(lesson.title) !== lesson.title
  return isTranslated ? translate(lesson, tag, { [lesson.title.trim()]: title }) : setTitle(lesson, title)
}
