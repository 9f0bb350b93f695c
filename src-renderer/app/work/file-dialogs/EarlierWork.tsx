/** Ways back to earlier work: unsaved copies and recent files, in the gallery and as dialogs. */

import { FileText, Undo2 } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { LeftCopy, RecentFile } from '../../../../src-shared/files.ts'
import { say } from '../../../../src-shared/words/say.ts'
import { messageOf } from '../../../../src-shared/words/worded-error.ts'
import { host } from '../../../host/index.ts'
import { notify } from '../../../state/notices.ts'
import { readersTitle } from '../../../state/teaching/lesson-language.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { libraryLocale } from '../../../ui/language.ts'
import { bringBackDiscarded, openWhenRead, useDiscarded } from '../files.ts'
import {
  deleteCopy,
  labelOf,
  refreshLeftCopies,
  restoreCopy,
  useLeftCopies,
  type CopyLabel,
} from '../recovery.ts'
import { closeFileDialog, showFileDialog, useFileDialog } from './file-dialog.ts'

const RECENT_IN_GALLERY = 4

export function EarlierWork(): ReactElement | null {
  const { copies } = useLeftCopies()
  const recent = useRecentFiles() ?? []
  useEffect(() => void refreshLeftCopies(), [])
  const { discarded } = useDiscarded()
  const unsaved = copies.filter((copy) => !copy.downloaded).length
  if (copies.length === 0 && recent.length === 0 && !discarded) return null
  return (
    <section className="earlier-work" aria-label={say('recovery.earlierWork')}>
      {copies.length > 0 && (
        <Button
          className={unsaved > 0 ? 'button unsaved-work' : 'button'}
          onPress={() => showFileDialog({ kind: 'recovery' })}
        >
          {unsaved > 0
            ? say('recovery.restoreUnsaved', { count: unsaved })
            : say('recovery.downloads', { count: copies.length })}
        </Button>
      )}
      {discarded && (
        <Button className="button" onPress={() => void bringBackDiscarded()}>
          <Undo2 /> <span>{say('recovery.bringBack')}</span>{' '}
          <span className="one-line">{say('app.quoted', { name: readersTitle(discarded.lesson) })}</span>
        </Button>
      )}
      {recent.length > 0 && <span className="soft">{say('recent.heading')}</span>}
      {recent.slice(0, RECENT_IN_GALLERY).map((file) => (
        <Button key={file.id} className="button" onPress={() => openRecent(file)}>
          <FileText /> <span className="one-line">{file.name}</span>
        </Button>
      ))}
    </section>
  )
}

export function RecentDialog(): ReactElement {
  const files = useRecentFiles()
  const clear = (): void =>
    void host.recent
      .clear()
      .catch((error: unknown) => notify('error', messageOf(error)))
      .finally(closeFileDialog)
  return (
    <Dialog title={say('recent.title')} className="file-dialog" onClose={closeFileDialog}>
      {files?.length === 0 ? (
        <p className="soft">{say(host.hasNativeMenu ? 'recent.none' : 'recent.noneInBrowser')}</p>
      ) : (
        <ul className="file-list">
          {files?.map((file) => (
            <li key={file.id}>
              <Button className="file-row" onPress={() => openRecent(file)}>
                <strong className="one-line">{file.name}</strong>
                {file.folder && <span className="note one-line">{file.folder}</span>}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className="dialog-buttons">
        {Boolean(files?.length) && (
          <Button className="button" onPress={clear}>
            {say('recent.clear')}
          </Button>
        )}
        <Button className="button" onPress={closeFileDialog}>
          {say('button.close')}
        </Button>
      </div>
    </Dialog>
  )
}

export function RecoveryDialog(): ReactElement {
  const { copies } = useLeftCopies()
  useEffect(() => {
    if (copies.length === 0) closeFileDialog()
  }, [copies])
  const anyUnsaved = copies.some((copy) => !copy.downloaded)
  return (
    <Dialog
      title={anyUnsaved ? say('recovery.askUnsaved') : say('recovery.askDownloaded')}
      className="file-dialog"
      onClose={closeFileDialog}
    >
      <p>
        {anyUnsaved && `${say('recovery.closedEarly')} `}
        {copies.some((copy) => copy.downloaded) && `${say('recovery.whyDownloads')} `}
        {say('recovery.waitsInGallery')}
      </p>
      <ul className="file-list">
        {copies.map((copy) => (
          <CopyRow key={copy.id} copy={copy} />
        ))}
      </ul>
      <div className="dialog-buttons">
        <Button className="button" onPress={closeFileDialog}>
          {say('recovery.later')}
        </Button>
      </div>
    </Dialog>
  )
}

function CopyRow({ copy }: { readonly copy: LeftCopy }): ReactElement {
  const [isSure, setSure] = useState(false)
  const [{ name, names }, setLabel] = useState<CopyLabel>({ name: copy.name })
  useEffect(() => void labelOf(copy).then(setLabel), [copy])
  const time = new Date(copy.time).toLocaleString(libraryLocale(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
  const restore = (): void => {
    closeFileDialog()
    void restoreCopy(copy)
  }
  return (
    <li aria-label={names ? say('recovery.copyBy', { name, names }) : name}>
      <div className="file-row">
        <strong className="one-line">{name}</strong>
        {names && <span className="one-line">{names}</span>}
        <span className="note">{copy.downloaded ? say('recovery.downloadedAt', { time }) : time}</span>
      </div>
      <Button
        className={`button ${isSure ? 'for-good' : ''}`}
        onBlur={() => setSure(false)}
        onPress={() => (isSure ? void deleteCopy(copy) : setSure(true))}
      >
        {isSure ? say('recovery.deleteForGood') : say('button.delete')}
      </Button>
      <Button className="button primary" onPress={restore}>
        {say('recovery.restore')}
      </Button>
    </li>
  )
}

function openRecent({ id }: RecentFile): void {
  closeFileDialog()
  void openWhenRead(host.recent.open(id))
}

/** Nothing until the list has arrived. It is fetched again when a dialog, which may have cleared it, closes. */
function useRecentFiles(): readonly RecentFile[] | undefined {
  const [files, setFiles] = useState<readonly RecentFile[]>()
  useEffect(() => {
    const fetchList = (): void => void host.recent.list().then(setFiles, () => setFiles([]))
    fetchList()
    return useFileDialog.subscribe(fetchList)
  }, [])
  return files
}
