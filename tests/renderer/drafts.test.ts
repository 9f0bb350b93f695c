import { expect, test, vi } from 'vitest'
import { afterDrafts, holdDraft, settleDrafts, useDrafts } from '../../src-renderer/ui/drafts.ts'

function typedIn(accepts: () => boolean) {
  const draft = {
    take: () => {
      const taken = accepts()
      holdDraft(draft, !taken)
      return taken
    },
    show: vi.fn<() => void>(),
  }
  holdDraft(draft, true)
  return draft
}

test('a refused draft stops an action and is shown, while the others are taken', () => {
  let isGood = false
  const [bad, good] = [typedIn(() => isGood), typedIn(() => true)]
  const action = vi.fn<() => void>()
  afterDrafts(action)()
  expect([action, bad.show, good.show].map(({ mock }) => mock.calls.length)).toEqual([0, 1, 0])
  expect(useDrafts.getState().anyDraft).toBe(true)
  isGood = true
  afterDrafts(action)()
  expect(action).toHaveBeenCalledOnce()
  expect(useDrafts.getState().anyDraft).toBe(false)
})

test('a newer draft can lift the refusal of an older one', () => {
  let moved = false
  typedIn(() => moved)
  typedIn(() => (moved = true))
  expect(settleDrafts()).toBe(true)
})
