/** The main process's end of the bridge. Each request's sender and arguments are checked before it is acted on. */

import { isAbsolute } from 'node:path'
import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron'
import { z } from 'zod'
import {
  CHANNELS,
  type OfferedFile,
  type Reply,
  type RequestName,
  type Requests,
} from '../../src-shared/bridge.ts'
import { COMMANDS, type CommandId } from '../../src-shared/commands.ts'
import { messageOf } from '../../src-shared/words/worded-error.ts'
import { SAVE_WAYS } from '../../src-shared/files.ts'
import { say } from '../../src-shared/words/say.ts'
import { recoveryCopySchema } from '../disk/recovery-folder.ts'
import { isAppPage } from './security.ts'

export type Answers = {
  readonly [Name in RequestName]: (
    ...args: Parameters<Requests[Name]>
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>
}

const none = z.tuple([])
const commandId = z.enum(Object.keys(COMMANDS) as CommandId[])

const ARGUMENTS: { readonly [Name in RequestName]: z.ZodType<Parameters<Requests[Name]>> } = {
  ready: none,
  setLanguage: z.tuple([
    z.object({ tag: z.string().refine(isLanguageTag), catalogue: z.record(z.string(), z.string()) }),
  ]),
  showState: z.tuple([
    z.object({ name: z.string(), unsaved: z.boolean(), disabledCommands: z.array(commandId) }),
  ]),
  open: none,
  openAgain: z.tuple([z.uuid()]),
  adopt: z.tuple([z.uuid(), z.boolean()]),
  forgetFile: none,
  save: z.tuple([z.string(), z.string(), z.enum(SAVE_WAYS)]),
  exportFile: z.tuple([z.instanceof(Uint8Array), z.string()]),
  closeIfSaved: z.tuple([z.boolean()]),
  recentFiles: none,
  openRecent: z.tuple([z.hex()]),
  clearRecent: none,
  keepCopy: z.tuple([z.union([recoveryCopySchema, z.undefined()])]),
  leftCopies: none,
  readCopy: z.tuple([z.uuid()]),
  discardCopy: z.tuple([z.uuid()]),
}

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0
  } catch {
    return false
  }
}

const requestName = z.enum(Object.keys(ARGUMENTS) as RequestName[])
const REFUSED = 'desktop.refused'

export function answerRequests(
  page: WebContents,
  answers: Answers,
  openDropped: (path: string) => Promise<OfferedFile>,
): void {
  const reply = async (event: IpcMainInvokeEvent, work: () => unknown): Promise<Reply<unknown>> => {
    const { sender, senderFrame } = event
    if (sender !== page || senderFrame?.parent !== null || !isAppPage(senderFrame.url))
      return { problem: say(REFUSED) }
    try {
      return { value: await work() }
    } catch (error) {
      return {
        problem: error instanceof Error && !(error instanceof z.ZodError) ? messageOf(error) : say(REFUSED),
      }
    }
  }
  ipcMain.handle(CHANNELS.request, (event, asked: unknown, args: unknown) =>
    reply(event, () => {
      const name = requestName.parse(asked)
      return Reflect.apply(answers[name], undefined, ARGUMENTS[name].parse(args))
    }),
  )
  ipcMain.handle(CHANNELS.dropped, (event, path: unknown) =>
    reply(event, () => openDropped(z.string().refine(isAbsolute).parse(path))),
  )
}
