import { environmentIn, findProgram, type Browser } from './browser.ts'

// Ubuntu's `firefox` is a snap, which cannot reach a scratch folder.
export const FIREFOX = process.env.ORBLAB_FIREFOX ?? findProgram('firefox-esr')

/** Keeps the browser from calling home while it is under test. Puppeteer switches off the rest. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
}

export async function openFirefox(home: string): Promise<Browser> {
  const { launch } = await import('puppeteer-core')
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    env: { ...environmentIn(home), MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
    defaultViewport: { width: 1366, height: 768 },
    timeout: 0,
    extraPrefsFirefox: {
      ...QUIET,
      'browser.download.alwaysOpenPanel': false,
      'browser.download.dir': home,
      'browser.download.folderList': 2,
    },
  })
  const page = await browser.newPage()
  const find = async (xpath: string) => (await page.$(`xpath/${xpath}`))!
  return {
    goto: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    click: async (xpath) => (await find(xpath)).click(),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    chooseFile: async (xpath, path) => (await (await find(xpath)).toElement('input')).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  }
}
