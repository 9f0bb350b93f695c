/** A user of one of the other browsers, who waits for each thing to appear before using it. */

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import type { Browser } from './browser.ts'

const PATIENCE = { timeout: 60_000, intervals: [50, 100, 250] }

export const named = (name: string) => `//*[@aria-label="${name}"]`

export class Visitor {
  constructor(
    readonly browser: Browser,
    private readonly downloads: string,
  ) {}

  /** The value of an expression about `it`, the element at the XPath, or null if there is none. */
  read(xpath: string, expression = 'it.textContent') {
    const element = `document.evaluate(${JSON.stringify(xpath)}, document).iterateNext()`
    return this.browser.evaluate(`((it) => it && (${expression}))(${element})`)
  }

  expect(xpath: string, expression?: string) {
    return expect.poll(() => this.read(xpath, expression), { ...PATIENCE, message: xpath })
  }

  /** A canvas is blank, then drawn, and perhaps resized, so only more pictures than that show that it moves. */
  async seesMoving(canvas: string) {
    const pictures = new Set()
    await expect
      .poll(async () => pictures.add(await this.read(canvas, 'it.toDataURL()')).size, PATIENCE)
      .toBeGreaterThan(5)
  }

  /** Waits until the element is enabled, at rest and not covered. */
  async click(xpath: string) {
    const ready = `(it.scrollIntoView({ block: 'nearest' }), ((box) =>
      !it.disabled && !document.querySelector('[data-entering], [data-exiting]') &&
      it.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
    )(it.getBoundingClientRect()))`
    await this.expect(xpath, ready).toBe(true)
    await this.browser.click(xpath)
  }

  press(name: string) {
    return this.click(`//button[@aria-label="${name}" or normalize-space()="${name}"]`)
  }

  async type(name: string, text: string) {
    await this.click(`//input[@aria-label="${name}"]`)
    await this.browser.evaluate('document.activeElement.select()')
    await this.browser.type(text)
    await this.browser.press('Enter')
  }

  /** A download is on the disk before it is whole, so `read` is tried until it succeeds. */
  async downloaded<Result>(extension: string, read: (bytes: Buffer) => Result) {
    let result: Result
    await expect(() => {
      const name = readdirSync(this.downloads).find((each) => each.endsWith(extension))
      result = read(readFileSync(join(this.downloads, name ?? `no ${extension} file`)))
    }).toPass(PATIENCE)
    return result!
  }
}
