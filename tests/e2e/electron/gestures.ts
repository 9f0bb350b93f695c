/** Playwright's `evaluate` always counts as a user's gesture. What comes from Electron's main process does not. */

import type { CDPSession, Page } from '@playwright/test'

const sessions = new WeakMap<Page, Promise<CDPSession>>()

/** Calls for one page reach it in the order in which they were made. */
export async function evaluate(page: Page, expression: string, userGesture: boolean): Promise<unknown> {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page))
  const session = await sessions.get(page)!
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression,
    userGesture,
    returnByValue: true,
  })
  if (exceptionDetails) throw new Error(result.description)
  return result.value
}

/** A gesture lasts five seconds. Asking a text box for the picker that it does not have uses one up at once. */
export async function loseGesture(page: Page) {
  const useUp = `navigator.userActivation.isActive && (document.createElement('input').showPicker(), true)`
  while (await evaluate(page, useUp, false));
}
