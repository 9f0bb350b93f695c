/** Where the keyboard's focus goes when it leaves a box, or when what held it has gone. */

const OVERLAY = '[role=dialog], [role=alertdialog]'
/** A part of the screen that keeps the focus when a control inside it goes. */
const REGION = '.player, .drawer'

/** The stage, where the single-key shortcuts work, or else the main part of the screen. */
export function focusHome(): void {
  focusOn(document.querySelector('.stage-canvas') ?? document.querySelector('main'))
}

/** A dialog keeps the focus within itself. */
export function leaveBox(box: HTMLElement): void {
  if (!box.closest(OVERLAY)) focusHome()
}

/** The control that was just pressed, or the menu that is closing, may yet take the focus, so it is asked for twice. */
export function returnToBox(box: HTMLElement): void {
  box.focus()
  box.scrollIntoView({ block: 'center' })
  afterOverlays(() => document.activeElement?.matches('input[type=text], textarea') || box.focus())
}

/** Goes to the selected orb's first number, if one is on the screen. */
export function focusOrbValues(): void {
  const boxes = [...document.querySelectorAll<HTMLElement>('.inspector input[type=text]')]
  const numbers = boxes.filter((box) => !box.closest('.name-and-look'))
  numbers.at(0)?.focus()
}

/** A browser drops the focus to the page when its control is removed or disabled, and the next Tab starts from the top. */
export function keepFocusInApp(): void {
  let last: { readonly control: Element; readonly region: Element | null } | undefined
  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element) last = { control: target, region: target.closest(REGION) }
  })
  const isLost = (): boolean =>
    last !== undefined &&
    (!last.control.isConnected || last.control.matches(':disabled')) &&
    [document.body, last.control].includes(document.activeElement!)
  const rescue = (): void => {
    if (!isLost() || document.querySelector(OVERLAY)) return
    if (last?.region?.isConnected) focusOn(last.region)
    else focusHome()
  }
  new MutationObserver(() => isLost() && afterOverlays(rescue)).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['disabled'],
  })
}

/** A menu or a dialog that closes gives the focus back in the next frame, and has the first say. */
function afterOverlays(act: () => unknown): void {
  requestAnimationFrame(() => requestAnimationFrame(act))
}

function focusOn(element: Element | null): void {
  if (!(element instanceof HTMLElement)) return
  if (!element.hasAttribute('tabindex')) element.tabIndex = -1
  element.focus({ preventScroll: true })
}
