import { create } from 'zustand'
import { recall, remember } from '../ui/preferences.ts'

const KEY = 'orblab.single-keys'

/** Someone who dictates, or whose hand slips, can switch off the shortcuts that are one character. */
export const useHelp = create<{ readonly isOpen: boolean; readonly singleKeys: boolean }>(() => ({
  isOpen: false,
  singleKeys: recall(KEY) !== 'off',
}))

export function showHelp(isOpen: boolean): void {
  useHelp.setState({ isOpen })
}

export const useLicences = create<{ readonly isOpen: boolean }>(() => ({ isOpen: false }))

export function showLicences(isOpen: boolean): void {
  useLicences.setState({ isOpen })
}

export function allowSingleKeys(singleKeys: boolean): void {
  useHelp.setState({ singleKeys })
  remember(KEY, singleKeys ? 'on' : 'off')
}
