/**
 * A model of a day on a shared computer. Everything typed is a word that was never typed before, and the model is
 * the words that each tab should be showing. `ORBLAB_DAYS` runs more days.
 */

import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { changeOrbs } from '../../../src-shared/lesson/editing/edits.ts'
import { lessonToLink } from '../../../src-shared/lesson/files/link.ts'
import { parseLesson } from '../../../src-shared/lesson/files/read.ts'
import { unstaged } from '../../../src-shared/lesson/staging.ts'
import { changeStep } from '../../../src-shared/lesson/editing/step-edits.ts'
import { giveAnswer } from '../../../src-shared/lesson/work.ts'
import { writeLesson } from '../../../src-shared/lesson/files/write.ts'
import {
  aSecondPasses,
  computer,
  keyValueStore,
  openTab,
  quiet,
  switchOn,
  type Tab,
} from './school-computer.ts'

vi.mock('idb-keyval', () => keyValueStore())
vi.mock('../../../src-renderer/host/app-page.ts', () => ({}))
// Playing never changes the lesson, so the day needs no run.
vi.mock('../../../src-renderer/state/playback/playback.ts', () =>
  Object.fromEntries(
    ['begin', 'play', 'pause', 'restart', 'seek', 'step', 'stepBack'].map((name) => [name, () => {}]),
  ),
)

const ASKS = { question: { kind: 'text' } }
const { lesson: HANDOUT } = parseLesson({
  format: 'orblab',
  version: 1,
  title: 'Handout',
  scene: { orbs: [{ x: 0, y: 0, radius: 1 }] },
  steps: [ASKS, ASKS],
})

const wordsIn = (value: unknown) => [...new Set(JSON.stringify(value ?? '').match(/~\w+~/g))].sort()
const shownIn = (tab: Tab) => wordsIn(unstaged(tab.currentLesson()))
const without = (words: string[], others: string[]) => words.filter((word) => !others.includes(word))

function onScreen(tab: Tab, screen: 'lesson' | 'build' | 'code', role: 'student' | 'author' = 'student') {
  tab.usePlayer.setState({ role })
  tab.showScreen(screen)
}

/** Each types a word in one place, over the word that was there. */
const TYPING: Record<string, (tab: Tab, word: string) => void> = {
  names(tab, word) {
    onScreen(tab, 'lesson')
    tab.doWork((work) => ({ ...work, names: word }))
  },
  answer(tab, word) {
    onScreen(tab, 'lesson')
    tab.openStep(1)
    tab.doWork((work) => giveAnswer(work, HANDOUT.steps!, 1, word, false))
  },
  trial(tab, word) {
    onScreen(tab, 'lesson')
    tab.doWork((work) => ({ ...work, trials: [...(work.trials ?? []), { name: word, values: {} }] }))
  },
  build(tab, word) {
    onScreen(tab, 'build')
    tab.edit((lesson) => changeOrbs(lesson, [0], () => ({ name: word })))
  },
  java(tab, word) {
    onScreen(tab, 'code')
    tab.typeInto('Main.java', { files: [{ name: 'Main.java', text: word }] })
  },
  // This one is left in its box, for whatever comes next to take.
  draft(tab, word) {
    onScreen(tab, 'lesson', 'author')
    const take = () => {
      tab.holdDraft(draft, false)
      return tab.edit((lesson) => changeStep(lesson, 0, { text: word })) === undefined
    }
    const draft = { take, show() {} }
    tab.holdDraft(draft, true)
  },
}

const KINDS = {
  type: 10,
  tryOnStage: 1,
  deleteTrial: 1,
  link: 2,
  open: 2,
  save: 2,
  download: 2,
  revert: 2,
  undo: 3,
  redo: 2,
  reload: 1,
  crash: 1,
  restore: 2,
  bringBack: 1,
  newStudent: 1,
  otherTab: 1,
  wait: 1,
}
const anyAction = fc.record({
  kind: fc.constantFrom(
    ...Object.entries(KINDS).flatMap(([kind, weight]) => Array(weight).fill(kind) as (keyof typeof KINDS)[]),
  ),
  roll: fc.nat(59),
  reply: fc.constantFrom('cancel', 'discard', 'save'),
})
type Action = typeof anyAction extends fc.Arbitrary<infer Value> ? Value : never

const met = new Set<string>()

async function live(actions: Action[]) {
  switchOn()
  computer.disk.set('handout.orblab', writeLesson(HANDOUT))
  const tabs = [await openTab()]
  const model = new Map<Tab, string[]>()
  let [student, typed] = [0, 0]
  let everSaved: string[] = []
  const ownFiles = () => [...computer.disk.keys()].filter((name) => name.startsWith(`${student}-`))
  const restorable = async (tab: Tab) => {
    const ids = (await tab.refreshLeftCopies()).map(({ id }) => id)
    const stored = computer.databases.get('orblab-recovery')!
    const copyOf = (id: string) =>
      JSON.parse(Object.entries(computer.local).find(([key]) => key.endsWith(id))?.[1] ?? 'null') ??
      stored.get(id)
    return wordsIn(ids.map((id) => copyOf(id).text))
  }

  for (const { kind, roll, reply } of actions) {
    let [tab] = tabs
    const before = model.get(tab) ?? []
    const hasLesson = tab.currentLesson().steps !== undefined
    const pick = <Item>(items: readonly Item[]) => items[roll % items.length]
    /** Answers the question that is showing. Gives how it was answered, or nothing if none was asked. */
    const answer = async () => {
      await quiet()
      const [file, { dialog }] = [tab.useFileDialog.getState().dialog, tab.usePlayer.getState()]
      if (file?.kind === 'unsaved') file.answer(reply)
      else if (dialog) {
        tab.showLessonDialog(undefined)
        if (reply !== 'cancel' && dialog === 'revert') tab.revertNow()
        else if (reply !== 'cancel') tab.travel(dialog as 'undo')
      }
      await quiet()
      const problem = tab.useFileDialog.getState().dialog
      if (problem?.kind === 'saveProblem') problem.answer('overwrite')
      await quiet()
      const given = file?.kind === 'unsaved' || dialog ? reply : undefined
      met.add(`${kind} ${given}`)
      return given
    }
    const expectKept = async (words: string[]) =>
      expect(
        without(words, [
          ...wordsIn([...computer.disk.values()]),
          ...(await restorable(tab)),
          ...shownIn(tab),
        ]),
      ).toEqual([])
    const replace = async (start: () => unknown) => {
      const source = tab.useDocument.getState().opening
      void start()
      await quiet()
      computer.picked = roll % 2 ? `${student}-0.orblab` : undefined
      const given = await answer()
      if (given === 'cancel') expect(shownIn(tab)).toEqual(before)
      else if (given === 'discard')
        expect(wordsIn(unstaged(tab.useDiscarded.getState().discarded!.lesson))).toEqual(before)
      // A file that another save has replaced was replaced by leave of the user, in a dialog of the system's.
      else await expectKept(without(before, overwritten))
      return tab.useDocument.getState().opening !== source
    }
    const onDisk = wordsIn([...computer.disk.values()])
    const overwritten = tab.hasUnsavedWork() ? [] : without(everSaved, onDisk)

    // A click anywhere else leaves the box. Only keys and the browser's own buttons do not.
    if (!['save', 'download', 'open', 'link', 'revert', 'reload', 'newStudent'].includes(kind))
      tab.settleDrafts()
    let expected: string[] | undefined = before

    if (kind === 'type' && hasLesson) {
      const place = pick(Object.keys(TYPING))
      const word = `~${place}_${student}_${++typed}~`
      TYPING[place](tab, word)
      expected = [...before.filter((old) => place === 'trial' || !old.startsWith(`~${place}_`)), word].sort()
    } else if (kind === 'tryOnStage' && hasLesson) {
      onScreen(tab, 'lesson')
      tab.edit((lesson) => changeOrbs(lesson, [0], () => ({ name: `~tried_${student}_${++typed}~` })))
    } else if (kind === 'deleteTrial' && tab.currentLesson().work?.trials?.length) {
      expected = without(before, wordsIn(tab.currentLesson().work!.trials![0]))
      tab.deleteTrial(0)
      tab.runCommand('undo')
      expect(shownIn(tab)).toEqual(before)
      tab.runCommand('redo')
    } else if (kind === 'link' || (kind === 'type' && !hasLesson)) {
      if (await replace(() => tab.openLink(lessonToLink(HANDOUT)))) expected = []
    } else if (kind === 'open') {
      const name = (computer.picked = pick(['handout.orblab', ...ownFiles()]))
      if (await replace(tab.openFromDialog)) expected = wordsIn(computer.disk.get(name))
    } else if (kind === 'restore') {
      const copy = pick(await tab.refreshLeftCopies())
      if (copy && (await replace(() => tab.restoreCopy(copy)))) expected = undefined
    } else if (kind === 'bringBack') {
      const { discarded } = tab.useDiscarded.getState()
      if (discarded && (await replace(tab.bringBackDiscarded))) expected = wordsIn(unstaged(discarded.lesson))
    } else if ((kind === 'save' || kind === 'download') && hasLesson) {
      computer.picked = kind === 'save' ? `${student}-${roll % 2}.orblab` : undefined
      void tab.save('ask')
      await answer()
      const { downloaded, fileName } = tab.useDocument.getState()
      expect([tab.hasUnsavedWork(), Boolean(downloaded)]).toEqual([false, kind === 'download'])
      if (kind === 'save') expect(wordsIn(computer.disk.get(fileName!))).toEqual(before)
      else expect(without(before, await restorable(tab))).toEqual([])
    } else if (kind === 'revert' && hasLesson) {
      const asOpened = wordsIn(tab.useDocument.getState().original)
      tab.revert()
      const given = await answer()
      if (given === 'discard' || given === 'save') {
        expect(shownIn(tab)).toEqual((expected = asOpened))
        tab.retrace('undo')
        expect(shownIn(tab)).toEqual(before)
        tab.retrace('redo')
      }
    } else if (kind === 'undo' || kind === 'redo') {
      const { past, future } = tab.useDocument.getState()
      const change = (kind === 'undo' ? past : future).at(-1)
      tab.retrace(kind)
      const given = await answer()
      if (change && given !== 'cancel') {
        expected = shownIn(tab)
        // Without a question, only what that one change brought may go.
        const brought = without(wordsIn(unstaged(change.after)), wordsIn(unstaged(change.before)))
        if (!given) expect(without(without(before, expected), brought)).toEqual([])
        tab.travel(kind === 'undo' ? 'redo' : 'undo')
        expect(shownIn(tab)).toEqual(before)
        tab.travel(kind)
      }
    } else if (kind === 'reload' || kind === 'crash') {
      if (kind === 'crash') await aSecondPasses()
      tab[kind === 'crash' ? 'crash' : 'close']()
      await aSecondPasses()
      tab = tabs[0] = await openTab()
      await expectKept(without(before, overwritten))
      expected = []
    } else if (kind === 'newStudent') {
      await tab.clearForNewStudent(tab.usualStart(tab.useDocument.getState()))
      await aSecondPasses()
      for (const each of tabs) {
        expect(wordsIn([each.useDocument.getState(), each.useDiscarded.getState()])).toEqual([])
        model.set(each, [])
      }
      expect([...computer.databases.values()].map(({ size }) => size)).toEqual([0, 0])
      expect(Object.keys(computer.local)).toEqual([])
      // The teacher gives out a fresh file, in case the last student saved over it.
      computer.disk.set('handout.orblab', writeLesson(HANDOUT))
      student++
      expected = []
    } else if (kind === 'otherTab') {
      if (tabs.length === 1) tabs.push(await openTab())
      tabs.reverse()
    } else if (kind === 'wait') await aSecondPasses()

    await quiet()
    model.set(tab, expected ?? shownIn(tab))
    everSaved = [...new Set([...everSaved, ...wordsIn([...computer.disk.values()])])]
    for (const each of tabs) {
      const words = model.get(each) ?? []
      if (!each.useDrafts.getState().anyDraft) expect(shownIn(each)).toEqual(words)
      else expect(each.hasUnsavedWork()).toBe(true)
      expect(words.filter((word) => !word.includes(`_${student}_`))).toEqual([])
    }
  }
  for (const tab of tabs) tab.crash()
}

/** Undo seldom meets names that were typed over a Revert, so one day makes sure of it. */
const TYPED_OVER_REVERT = (['link', 'type', 'revert', 'type', 'undo'] as const).map((kind): Action => ({
  kind,
  roll: 0,
  reply: kind === 'undo' ? 'cancel' : 'discard',
}))

test('nothing typed is lost without a question, and nothing of one student reaches the next', async () => {
  const day = fc.array(anyAction, { maxLength: 80, size: 'max' })
  await fc.assert(fc.asyncProperty(day, live), {
    seed: 14,
    numRuns: Number(process.env.ORBLAB_DAYS ?? 71),
    examples: [[TYPED_OVER_REVERT]],
  })
  for (const asked of [
    'open save',
    'link discard',
    'restore save',
    'undo cancel',
    'revert cancel',
    'revert discard',
  ])
    expect(met).toContain(asked)
}, 1_200_000)
