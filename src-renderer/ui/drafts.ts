/** Text that has been typed in a box and not yet taken. It is work, so whatever would leave it behind settles it first. */

import { create } from 'zustand'

export interface HeldDraft {
  /** Offers the text to the box's owner, and says whether the box is now free of it. */
  readonly take: () => boolean
  /** Brings the box and its refusal into view, and gives it the focus. */
  readonly show: () => void
}

interface Drafts {
  /** Whether some box holds a draft, refused or not. */
  readonly anyDraft: boolean
  /** Counts the drafts taken, since one box's new value may lift another's refusal. */
  readonly taken: number
  /** The last refused draft whose box went away, as when another orb was selected. */
  readonly abandoned?: { readonly message: string }
}

const held = new Set<HeldDraft>()

export const useDrafts = create<Drafts>(() => ({ anyDraft: false, taken: 0 }))

export function holdDraft(draft: HeldDraft, holds: boolean): void {
  if (holds) held.add(draft)
  else held.delete(draft)
  if (useDrafts.getState().anyDraft !== held.size > 0) useDrafts.setState({ anyDraft: held.size > 0 })
}

/** Takes every box's draft. If one is refused, its box shows why and gets the focus, and this gives false. */
export function settleDrafts(): boolean {
  // The newest goes first, since it may be what lifts an older refusal.
  const refused = [...held].toReversed().filter((draft) => !draft.take())
  refused.at(0)?.show()
  return refused.length === 0
}

/** An action that runs only once every draft has been taken. */
export function afterDrafts<Given extends unknown[]>(
  action: (...given: Given) => unknown,
): (...given: Given) => void {
  return (...given) => {
    if (settleDrafts()) action(...given)
  }
}
