import { Ellipsis, Plus } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components'
import type { SourceFile } from '../../src-shared/java/problem.ts'
import { host } from '../host/index.ts'
import { notify } from '../state/notices.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { TextBox } from '../ui/TextBox.tsx'
import { addFile, removeFile, renameFile, useOpenFile } from './code-edits.ts'
import { Editor } from './Editor.tsx'
import { useProblems } from './problems.ts'

/** A tab for each file, over the editor. */
export function Files({ files }: { readonly files: readonly SourceFile[] }): ReactElement {
  const wanted = useOpenFile(({ name }) => name)
  const problems = useProblems()
  const [isRenaming, setRenaming] = useState(false)
  const file = files.find(({ name }) => name === wanted) ?? files[0]
  const rename = (name: string): string | undefined => {
    const refusal = renameFile(file.name, name.trim())
    setRenaming(refusal !== undefined)
    return refusal
  }
  return (
    <div className="code-files">
      <div className="code-tabs">
        <div role="tablist" aria-label="Files" className="code-tab-list">
          {files.map(({ name }) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === file.name}
              onClick={() => useOpenFile.setState({ name })}
              className={`code-tab ${problems.some((problem) => problem.file === name && problem.severity === 'error') ? 'at-fault' : ''}`}
            >
              {name}
            </button>
          ))}
        </div>
        <IconButton icon={Plus} label="New file" className="small" onPress={addFile} />
        <MenuTrigger>
          <IconButton icon={Ellipsis} label="This file" className="small" />
          <Popover className="menu-popover floating" placement="bottom end">
            <Menu className="menu">
              <MenuItem className="menu-item" onAction={() => setRenaming(true)}>
                Rename…
              </MenuItem>
              <MenuItem className="menu-item" onAction={() => void saveCopy(file)}>
                Save a copy…
              </MenuItem>
              <MenuItem className="menu-item" onAction={() => removeFile(file.name)}>
                Remove
              </MenuItem>
            </Menu>
          </Popover>
        </MenuTrigger>
      </div>
      <div role="tabpanel" aria-label={file.name} className="code-panel">
        <Editor file={file} />
      </div>
      {isRenaming && (
        <Dialog title={`Rename ${file.name}`} className="code-dialog" onClose={() => setRenaming(false)}>
          <TextBox name="File name" text={file.name} onCommit={rename} />
          <div className="dialog-buttons">
            <Button className="button" onPress={() => setRenaming(false)}>
              Close
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  )
}

async function saveCopy({ name, text }: SourceFile): Promise<void> {
  const written = await host.exportFile(new TextEncoder().encode(text), name)
  if (written.outcome === 'failed') notify('error', written.message)
  if (written.outcome === 'written') notify('news', `Saved ${written.name}.`)
}
