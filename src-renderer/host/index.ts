import { browserHost } from './browser-host.ts'
import type { Host } from './host.ts'

export type { DocumentState, Host, HostListener, OpenedFile, Written } from './host.ts'

export const host: Host = browserHost()
