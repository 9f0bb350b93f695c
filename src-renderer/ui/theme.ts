import { create } from 'zustand'
import { QUANTITY_COLORS } from '../../src-shared/draw/scene/theme.ts'
import { recall, remember } from './preferences.ts'

export type ThemeName = 'light' | 'dark'

const KEY = 'orblab.theme'

/** Light unless dark was asked for here, whatever the system prefers: light survives a projector. */
export const useTheme = create<{ readonly theme: ThemeName }>(() => ({ theme: 'light' }))

export function restoreTheme(): void {
  apply(recall(KEY) === 'dark' ? 'dark' : 'light')
}

export function switchTheme(): void {
  const theme = useTheme.getState().theme === 'light' ? 'dark' : 'light'
  apply(theme)
  remember(KEY, theme)
}

function apply(theme: ThemeName): void {
  document.documentElement.dataset.theme = theme
  for (const [name, { css }] of Object.entries(QUANTITY_COLORS[theme]))
    document.documentElement.style.setProperty(`--${name}`, css)
  useTheme.setState({ theme })
}
