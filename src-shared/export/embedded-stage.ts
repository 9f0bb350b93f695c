/** A stage to set in another web page, with only some of its controls. */

import { withoutBlanks } from '../lesson/editing/without-blanks.ts'
import { lessonToLink } from '../lesson/files/link.ts'
import { EMBED_PARAMETER } from '../lesson/files/page-ids.ts'
import type { Lesson } from '../lesson/lesson.ts'
import type { Control } from '../lesson/steps.ts'
import { withTranslationsOnly } from '../lesson/translations.ts'
import { escapedForMarkup } from '../words/markup.ts'

/** The scene on show, as a student's copy of one step that offers these controls. */
export function embeddedStage(
  { format, title, scene, view, images, language, translations }: Lesson,
  controls: readonly Control[],
): Lesson {
  const stage: Lesson = withoutBlanks({
    format,
    version: 2,
    title,
    for: 'practice',
    scene,
    view: withoutBlanks({ ...view, drawer: undefined }),
    images,
    language,
    translations,
    steps: [{ phase: 'watch', locked: ['list'], controls }],
  })
  return withTranslationsOnly(stage)
}

/** `address` is where the web build is hosted. */
export function embedCode(address: string, stage: Lesson): string {
  const link = `${address}${address.includes('?') ? '&' : '?'}${EMBED_PARAMETER}${lessonToLink(stage)}`
  const [source, title] = [link, stage.title].map(escapedForMarkup)
  // oxlint-disable-next-line orblab/no-inline-words -- It is HTML.
  return `<iframe src="${source}" title="${title}" width="100%" height="480" frameborder="0"></iframe>`
}
