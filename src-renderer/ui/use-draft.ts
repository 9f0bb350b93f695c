import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react'
import { say } from '../../src-shared/words/say.ts'
import { holdDraft, useDrafts, type HeldDraft } from './drafts.ts'
import { returnToBox } from './focus.ts'

interface Draft {
  /** The text that the box showed before it was typed in. */
  readonly over: string
  readonly text: string
  readonly refusal?: string
}

interface Owner {
  readonly name: string
  readonly text: string
  /** Takes what was typed, or gives the reason that it cannot. */
  readonly onCommit: (text: string) => string | undefined
  readonly onRefusal?: (reason: string | undefined) => void
}

interface Drafting extends HeldDraft {
  readonly type: (text: string) => void
  readonly drop: () => void
}

/** What has been typed in one box, until it is taken or dropped. `settleDrafts` knows of it for that long. */
export function useDraft(
  box: RefObject<HTMLElement | null>,
  owner: Owner,
): readonly [Draft | undefined, Drafting] {
  const [draft, showDraft] = useState<Draft>()
  // A draft can be settled twice before React draws again, and must be taken only once.
  const now = useRef({ owner, draft })
  const [drafting] = useState(() => {
    const set = (next: Draft | undefined): void => {
      now.current.draft = next
      showDraft(next)
      holdDraft(self, next !== undefined)
    }
    const self: Drafting = {
      type: (text) => set({ over: now.current.owner.text, text }),
      drop: () => {
        if (now.current.draft?.refusal !== undefined) now.current.owner.onRefusal?.(undefined)
        set(undefined)
      },
      take: () => {
        const { owner: latest, draft: typed } = now.current
        if (!typed) return true
        now.current.draft = undefined
        // Nobody could correct a box that has since been locked.
        const refusal = box.current?.matches(':disabled') ? undefined : latest.onCommit(typed.text)
        latest.onRefusal?.(refusal)
        set(refusal === undefined ? undefined : { ...typed, refusal })
        if (refusal === undefined) useDrafts.setState(({ taken }) => ({ taken: taken + 1 }))
        return refusal === undefined
      },
      show: () => {
        box.current?.closest('details')?.setAttribute('open', '')
        if (box.current) returnToBox(box.current)
      },
    }
    return self
  })

  useLayoutEffect(() => {
    now.current.owner = owner
    // When the value changes some other way, such as by its slider or by undo, the draft is dropped.
    if (now.current.draft && now.current.draft.over !== owner.text) drafting.drop()
  })
  useLayoutEffect(() => {
    const [state, isInDialog] = [now.current, box.current?.closest('[role=dialog]')]
    return () => {
      holdDraft(drafting, false)
      const { text = '', refusal } = state.draft ?? {}
      // To close a dialog is to give up what it asked for.
      if (refusal === undefined || isInDialog) return
      useDrafts.setState({
        abandoned: { message: say('box.notChanged', { name: state.owner.name, text, refusal }) },
      })
    }
  }, [box, drafting])

  const taken = useDrafts((drafts) => (draft?.refusal === undefined ? undefined : drafts.taken))
  const takenBefore = useRef(taken)
  useEffect(() => {
    if (taken !== undefined && takenBefore.current !== undefined) drafting.take()
    takenBefore.current = taken
  }, [taken, drafting])

  return [draft, drafting]
}
