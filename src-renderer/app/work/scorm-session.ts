/** A lesson that a course site has launched. The site keeps the student's work, and is told their score. */

import { resumed, SCORM_MARK, suspendData } from '../../../src-shared/export/scorm.ts'
import { lessonFromFile } from '../../../src-shared/lesson/files/read.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { withOwnNumbers } from '../../../src-shared/lesson/own-numbers.ts'
import { unstaged } from '../../../src-shared/lesson/staging.ts'
import { automaticScore } from '../../../src-shared/marking/score.ts'
import type { MessageCode } from '../../../src-shared/words/message.ts'
import { say } from '../../../src-shared/words/say.ts'
import { connectCourseSite, type CourseSite } from '../../host/course-site.ts'
import type { OpenedFile } from '../../host/index.ts'
import { MEASURE_MS } from '../../lessons/marking.ts'
import { forAResult } from '../../state/deadline.ts'
import { markSaved, newSeed, openLesson, useDocument } from '../../state/document/document.ts'
import { sameAuthored } from '../../state/document/parts.ts'
import { notify } from '../../state/notices.ts'
import { settleDrafts } from '../../ui/drafts.ts'

/** Counted from the first change not yet sent. Each report is a request to the site's server. */
const REPORT_DELAY_MS = 2000

export function isScormLaunch({ carried }: OpenedFile): boolean {
  return Boolean(carried) && document.querySelector(`meta[name="${SCORM_MARK}"]`) !== null
}

export function openFromCourseSite({ bytes, name }: OpenedFile): void {
  const { lesson: copy } = lessonFromFile(bytes, name)
  const site = connectCourseSite()
  const kept = site?.read('cmi.suspend_data') ?? ''
  const earlier = resumed(copy, kept)
  const work = { names: site?.read('cmi.core.student_name') || undefined, ...earlier?.work }
  openLesson(withOwnNumbers({ ...copy, work }, work.seed ?? newSeed()))
  if (!site) return notify('warning', say('scorm.noSite'))
  if (kept && !earlier) notify('warning', say('scorm.cannotResume'))
  keepReporting(site)
}

function keepReporting(site: CourseSite): void {
  const { opening, original } = useDocument.getState()
  let isComplete = site.read('cmi.core.lesson_status') === 'completed'
  let [timer, lastTrouble]: [number?, MessageCode?] = []
  let scored: { readonly given: string; readonly values: Record<string, string> } | undefined
  let [lastData, isOvertaken] = ['', false]
  // Each tab has its own copy of what the site holds. The one that reports new work first carries on, and any other
  // takes its values, so that closing an old tab cannot send old work over the new.
  const tabs = new BroadcastChannel(`${SCORM_MARK}:${location.pathname}:${site.read('cmi.core.student_id')}`)
  tabs.addEventListener('message', ({ data: values }: MessageEvent<Record<string, string>>) => {
    if (!isOvertaken && values['cmi.suspend_data'] === lastData) return
    if (!isOvertaken) notify('error', say('scorm.otherTab'))
    isOvertaken = true
    site.write(values)
  })
  const report = (state = useDocument.getState()): void => {
    window.clearTimeout(timer)
    timer = undefined
    if (isOvertaken) return notify('error', say('scorm.otherTab'))
    const lesson = unstaged(state.lesson)
    const { data, isWhole } = suspendData(lesson)
    const step = lesson.work?.step ?? 0
    isComplete ||= step >= (lesson.steps?.length ?? 0) - 1
    // Scoring runs the engine, so it is not done again for each word that is typed.
    const { answers, tries } = lesson.work ?? {}
    const given = JSON.stringify([answers?.filter((answer) => typeof answer.given === 'number'), tries])
    if (scored?.given !== given) scored = { given, values: scoreOf(lesson) }
    const values = {
      'cmi.suspend_data': data,
      'cmi.core.lesson_location': String(step),
      'cmi.core.lesson_status': isComplete ? 'completed' : 'incomplete',
      // Without this a site may begin a new attempt at the next launch.
      'cmi.core.exit': 'suspend',
      ...scored.values,
    }
    const isTaken = site.write(values)
    if (isTaken) tabs.postMessage(values)
    lastData = data
    const trouble = !isTaken ? 'scorm.notTaken' : isWhole ? undefined : 'scorm.tooMuch'
    if (trouble && trouble !== lastTrouble) notify('warning', say(trouble))
    lastTrouble = trouble
    if (!trouble && sameAuthored(lesson, original)) markSaved(state, lesson.title)
  }
  const flush = (): void => {
    settleDrafts()
    if (timer !== undefined) report()
  }
  const leaving = new AbortController()
  const finish = (): void => {
    stopWatching()
    leaving.abort()
    tabs.close()
    site.finish()
  }
  const stopWatching = useDocument.subscribe((state, before) => {
    if (state.opening === opening) {
      if (state.lesson.work !== before.lesson.work) timer ??= window.setTimeout(report, REPORT_DELAY_MS)
      return
    }
    // Another lesson, or another student's blank work, must not be written over this.
    if (timer !== undefined) report(before)
    finish()
    queueMicrotask(() => notify('warning', say('scorm.left')))
  })
  const { signal } = leaving
  // It goes before the page's own check for unsaved work, which then has nothing to ask about.
  window.addEventListener('beforeunload', flush, { signal, capture: true })
  document.addEventListener('visibilitychange', flush, { signal })
  window.addEventListener('pagehide', () => [flush, finish].forEach((each) => each()), { signal })
  // The seed is kept at once, so that to launch again does not give other numbers.
  report()
}

/** As a percentage. An assessment holds no right answers, so it has no score to give. */
function scoreOf(lesson: Lesson): Record<string, string> {
  const { score, outOf } =
    lesson.for === 'assessment'
      ? { score: 0, outOf: 0 }
      : automaticScore(lesson, lesson, { allowance: () => forAResult(MEASURE_MS) })
  if (outOf === 0) return {}
  const raw = String(Math.round((10_000 * score) / outOf) / 100)
  return { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100', 'cmi.core.score.raw': raw }
}
