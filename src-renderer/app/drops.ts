/** Opens a file that is dropped on the window, and a link that is dropped or pasted there. */

import { looksLikeLink } from '../../src-shared/lesson/files/link.ts'
import { host } from '../host/index.ts'
import { openLink, openWhenRead } from './work/files.ts'

export function connectDrops(): void {
  // Left to itself, a browser would leave the app to show what was dropped.
  window.addEventListener('dragover', (event) => event.preventDefault())
  window.addEventListener('drop', (event) => {
    // A part of the page may have taken it already, as an orb takes a picture.
    if (event.defaultPrevented) return
    const file = [...(event.dataTransfer?.items ?? [])].find((item) => item.kind === 'file')
    if (!file && isTyping(event)) return
    event.preventDefault()
    if (file) void openWhenRead(host.openDropped(file))
    else openIfLink(event.dataTransfer)
  })
  window.addEventListener(
    'paste',
    (event) => {
      if (!isTyping(event) && openIfLink(event.clipboardData)) event.stopImmediatePropagation()
    },
    { capture: true },
  )
}

function openIfLink(data: DataTransfer | null): boolean {
  const text = data?.getData('text/plain') ?? ''
  const isLink = looksLikeLink(text)
  if (isLink) void openLink(text)
  return isLink
}

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest('input[type=text], textarea, [contenteditable], [data-takes-text]') !== null
  )
}
