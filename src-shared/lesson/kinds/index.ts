import type { Kind, KindName, ThingOf } from './kind.ts'
import { orbKind } from './orb.ts'

/** A file lists them in this order. */
export const KINDS: { readonly [Name in KindName]: Kind<ThingOf<Name>> } = {
  orbs: orbKind,
}

export const KIND_NAMES = Object.keys(KINDS) as KindName[]
