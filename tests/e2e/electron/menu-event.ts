export type Choice = 'mouse' | 'touch' | 'keyboard' | 'screen reader' | 'Cmd shortcut'

/** What a menu item's `click` is given. In Electron's `ui_event.cc`, all that is not a mouse button is an accelerator. */
export function menuEvent(how: Choice): Electron.KeyboardEvent {
  return {
    shiftKey: false,
    ctrlKey: false,
    altKey: false,
    metaKey: how === 'Cmd shortcut',
    triggeredByAccelerator: how !== 'mouse',
  }
}
