import { beforeEach, expect, test } from 'vitest'
import {
  beginDrag,
  cancelDrag,
  currentLesson,
  edit,
  endDrag,
  isUnsaved,
  markSaved,
  newLesson,
  openLesson,
  travel,
  useDocument,
} from '../../../src-renderer/state/document/document.ts'
import { addOrbs, setLaws } from '../../../src-shared/lesson/editing/edits.ts'

const [undo, redo] = [() => travel('undo'), () => travel('redo')]
const setRestitution = (restitution: number) => edit((lesson) => setLaws(lesson, { restitution }))
const restitution = () => currentLesson().scene.restitution

beforeEach(() => openLesson(newLesson()))

test('a drag is one undo', () => {
  beginDrag()
  for (const value of [0.9, 0.8, 0.7]) setRestitution(value)
  endDrag()
  undo()
  expect(restitution()).toBe(1)
  redo()
  expect(restitution()).toBe(0.7)
})

test('a cancelled drag leaves nothing to undo', () => {
  beginDrag()
  setRestitution(0.5)
  cancelDrag()
  endDrag()
  expect([restitution(), useDocument.getState().past]).toEqual([1, []])
})

test('an impossible edit is refused with a reason', () => {
  const refusal = edit((lesson) => addOrbs(lesson, [{ x: 5, y: 3, vx: 0, vy: 0, radius: 4, pinned: false }]))
  expect(refusal).toBe('Orb A: an orb 8 m wide cannot fit between walls 6 m apart.')
  expect(currentLesson().scene.orbs).toEqual([])
})

test('an edit made while a save is being written stays unsaved', () => {
  setRestitution(0.5)
  const written = useDocument.getState()
  setRestitution(0.2)
  markSaved(written, 'a.orblab')
  expect(isUnsaved(useDocument.getState())).toBe(true)
  undo()
  expect(isUnsaved(useDocument.getState())).toBe(false)
})
