const GONE = 'it has been moved or deleted, or its drive is unplugged'
const DRIVE_LOST = 'the drive is unplugged or has stopped answering'
const FORBIDDEN = 'you do not have permission, or it is read-only'

const REASONS: Record<string, string> = {
  EACCES: FORBIDDEN,
  EBUSY: 'another program, such as OneDrive or a virus scanner, is using it',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it is too large for this disk',
  EIO: DRIVE_LOST,
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'its name is too long',
  ENODEV: DRIVE_LOST,
  ENOENT: GONE,
  ENOSPC: 'the disk is full',
  ENOTDIR: GONE,
  ENXIO: DRIVE_LOST,
  EPERM: FORBIDDEN,
  EROFS: 'the disk is read-only',
  ESTALE: DRIVE_LOST,
  ETIMEDOUT: DRIVE_LOST,
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? ''
}

/** Why reading or writing a file failed, as the end of a sentence. */
export function diskProblem(error: unknown, doing: 'reading' | 'writing'): string {
  const reason = REASONS[codeOf(error)]
  if (doing === 'writing' && reason === GONE) return 'its folder is gone, or its drive is unplugged'
  return reason ?? (error instanceof Error ? error.message : String(error)).replace(/\.$/, '')
}

/** For `.catch`, where a file that is not there is no fault. */
export function unlessMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error
  return undefined
}
