import { BRIDGE_NAME, type Bridge } from '../../src-shared/bridge.ts'
import { browserHost } from './browser-host.ts'
import { desktopHost } from './desktop-host.ts'
import type { Host } from './host.ts'

export type { DocumentState, Host, HostListener, OpenedFile, Written } from './host.ts'
export { appPage } from './app-page.ts'

const bridge = Reflect.get(window, BRIDGE_NAME) as Bridge<File> | undefined

export const host: Host = bridge ? desktopHost(bridge) : browserHost()
