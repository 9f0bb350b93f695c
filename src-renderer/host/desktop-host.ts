import type { Bridge, OfferedFile, Reply, RequestName, Requests } from '../../src-shared/bridge.ts'
import { bytesOf } from './browser-files.ts'
import type { Host, OpenedFile } from './host.ts'

export function desktopHost(bridge: Bridge<File>): Host {
  const ask = async <Name extends RequestName>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>> => valueOf(await bridge.request(name, ...args))
  const opened = ({ ticket, name, bytes }: OfferedFile): OpenedFile => ({
    name,
    bytes,
    adopt: (saveHere) => ask('adopt', ticket, saveHere),
  })

  return {
    hasNativeMenu: true,
    recovery: {
      keep: (copy) => ask('keepCopy', copy),
      left: () => ask('leftCopies'),
      read: (id) => ask('readCopy', id),
      discard: (id) => ask('discardCopy', id),
    },
    recent: {
      list: () => ask('recentFiles'),
      open: async (id) => opened(await ask('openRecent', id)),
      clear: () => ask('clearRecent'),
    },
    async open() {
      const file = await ask('open')
      return file && opened(file)
    },
    async openDropped(item) {
      const file = item.getAsFile()
      if (!file) return undefined
      const onDisk = valueOf(await bridge.openDropped(file))
      return onDisk
        ? opened(onDisk)
        : { name: file.name, bytes: await bytesOf(file), adopt: () => ask('forgetFile') }
    },
    save: (text, suggestedName, way) => ask('save', text, suggestedName, way),
    exportFile: (bytes, suggestedName) => ask('exportFile', bytes, suggestedName),
    forgetFile: () => ask('forgetFile'),
    showState: (state) => void ask('showState', state),
    listen(listener) {
      bridge.listen((message) => {
        if (message.kind === 'command') listener.command(message.id)
        else if (message.kind === 'file') listener.file(opened(message.file))
        else if (message.kind === 'problem') listener.problem(message.message)
        else void listener.saveBeforeClose().then((saved) => ask('closeIfSaved', saved))
      })
      void ask('ready')
    },
  }
}

function valueOf<Value>(reply: Reply<Value>): Value {
  if ('problem' in reply) throw new Error(reply.problem)
  return reply.value
}
