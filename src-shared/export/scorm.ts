/** A SCORM 1.2 package for a course site, and the student's work as such a site keeps it. */

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js'
import { deflateSync, inflateSync, strFromU8, strToU8, zipSync } from 'fflate'
import { lessonFromFile } from '../lesson/files/read.ts'
import { lessonAsPage } from '../lesson/files/web-page.ts'
import { writeLesson } from '../lesson/files/write.ts'
import type { Lesson } from '../lesson/lesson.ts'
import { withoutWork } from '../lesson/staging.ts'
import type { Work } from '../lesson/work.ts'
import { hashOf } from '../random.ts'
import { escapedForMarkup } from '../words/markup.ts'

/** The page of a package has an element of this name, which tells it to look for the course site. */
export const SCORM_MARK = 'orblab-scorm'

/** SCORM 1.2 promises to keep this many characters for each student. */
export const MOST_SUSPEND_DATA = 4096

/** A zip of the manifest and one page. `html` is the web build, and `copy` a student's copy. */
export function scormPackage(html: string, copy: Lesson): Uint8Array {
  // oxlint-disable-next-line orblab/no-inline-words -- It is HTML.
  const page = lessonAsPage(html, copy).replace(/<head>/, `$&<meta name="${SCORM_MARK}">`)
  return zipSync({ 'imsmanifest.xml': strToU8(manifestOf(copy)), 'index.html': strToU8(page) })
}

function manifestOf({ title }: Lesson): string {
  // XML has no way to write a control character, and SCORM allows a title 200 characters.
  const shown = Array.from(title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')).slice(0, 200)
  const text = escapedForMarkup(shown.join(''))
  // oxlint-disable-next-line orblab/no-inline-words -- It is XML.
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="orblab-${hashOf(title)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${text}</title>
      <item identifier="lesson" identifierref="page"><title>${text}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`
}

/** Answers are kept by their steps' places, so they fit only a lesson that asks the same kinds of thing there. */
function outlineOf({ steps = [] }: Lesson): string {
  const outline = steps.map(({ question, challenge }) => [
    question?.kind,
    question?.choices?.length,
    challenge?.goal,
  ])
  return hashOf(JSON.stringify(outline)).toString(36)
}

function packed(lesson: Lesson, work: Work): string {
  const written = (JSON.parse(writeLesson({ ...lesson, work })) as Pick<Lesson, 'work'>).work
  return [
    'v1',
    outlineOf(lesson),
    toBase64url(deflateSync(strToU8(JSON.stringify(written)), { level: 9 })),
  ].join('.')
}

/** The work as `cmi.suspend_data`. What does not fit is left out: first the trials, and then the written answers. */
export function suspendData(lesson: Lesson): { readonly data: string; readonly isWhole: boolean } {
  const { work = {} } = lesson
  const noTrials = { ...work, trials: undefined }
  const noWords = {
    ...noTrials,
    names: undefined,
    answers: work.answers?.filter(({ given }) => typeof given === 'number'),
  }
  for (const kept of [work, noTrials, noWords]) {
    const data = packed(lesson, kept)
    if (data.length <= MOST_SUSPEND_DATA) return { data, isWhole: kept === work }
  }
  return { data: packed(lesson, { seed: work.seed, step: work.step }), isWhole: false }
}

/** The copy with that work back in it. It gives nothing for data that is damaged, or is for another lesson. */
export function resumed(copy: Lesson, data: string): Lesson | undefined {
  const [version, outline, packedWork = ''] = data.split('.')
  if (version !== 'v1' || outline !== outlineOf(copy) || data.length > MOST_SUSPEND_DATA) return undefined
  try {
    const work: unknown = JSON.parse(strFromU8(inflateSync(fromBase64url(packedWork))))
    return lessonFromFile(JSON.stringify({ ...JSON.parse(writeLesson(withoutWork(copy))), work })).lesson
  } catch {
    return undefined
  }
}
