import { message, type Message, type MessageCode } from '../../src-shared/words/message.ts'
import { WordedError } from '../../src-shared/words/worded-error.ts'

const GONE = 'disk.gone'
const DRIVE_LOST = 'disk.driveLost'
const FORBIDDEN = 'disk.forbidden'

const REASONS: Record<string, MessageCode | undefined> = {
  EACCES: FORBIDDEN,
  EBUSY: 'disk.busy',
  EDQUOT: 'disk.overQuota',
  EFBIG: 'disk.tooLarge',
  EIO: DRIVE_LOST,
  EISDIR: 'disk.folder',
  ENAMETOOLONG: 'disk.longName',
  ENODEV: DRIVE_LOST,
  ENOENT: GONE,
  ENOSPC: 'disk.full',
  ENOTDIR: GONE,
  ENXIO: DRIVE_LOST,
  EPERM: FORBIDDEN,
  EROFS: 'disk.readOnly',
  ESTALE: DRIVE_LOST,
  ETIMEDOUT: DRIVE_LOST,
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? ''
}

/** Why reading or writing a file failed, as the end of a sentence. */
export function diskProblem(error: unknown, doing: 'reading' | 'writing'): Message {
  const reason = REASONS[codeOf(error)]
  if (doing === 'writing' && reason === GONE) return message('disk.folderGone')
  if (reason) return message(reason)
  if (error instanceof WordedError && error.reason) return error.reason
  const text = (error instanceof Error ? error.message : String(error)).replace(/\.$/, '')
  return message('disk.other', { text })
}

/** For `.catch`, where a file that is not there is no fault. */
export function unlessMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error
  return undefined
}
