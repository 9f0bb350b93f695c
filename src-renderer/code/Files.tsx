import { Ellipsis, Plus } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components'
import type { SourceFile } from '../../src-shared/java/problem.ts'
import { writtenNews } from '../../src-shared/files.ts'
import { host } from '../host/index.ts'
import { notify } from '../state/notices.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { say } from '../../src-shared/words/say.ts'
import { addFile, removeFile, useOpenFile } from './code-edits.ts'
import { Editor } from './Editor.tsx'
import { useProblems } from './problems.ts'
import { RenameDialog } from './RenameDialog.tsx'

/** A tab for each file, over the editor. */
export function Files({ files }: { readonly files: readonly SourceFile[] }): ReactElement {
  const wanted = useOpenFile(({ name }) => name)
  const problems = useProblems()
  const [isRenaming, setRenaming] = useState(false)
  const file = files.find(({ name }) => name === wanted) ?? files[0]
  return (
    <div className="code-files">
      <div className="code-tabs">
        <div role="tablist" aria-label={say('code.files.title')} className="code-tab-list">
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
        <IconButton icon={Plus} label={say('code.files.new')} className="small" onPress={addFile} />
        <MenuTrigger>
          <IconButton icon={Ellipsis} label={say('code.files.menu')} className="small" />
          <Popover className="menu-popover floating" placement="bottom end">
            <Menu className="menu">
              <MenuItem className="menu-item" onAction={() => setRenaming(true)}>
                {say('code.files.rename')}
              </MenuItem>
              <MenuItem className="menu-item" onAction={() => void saveCopy(file)}>
                {say('code.files.saveCopy')}
              </MenuItem>
              <MenuItem className="menu-item" onAction={() => removeFile(file.name)}>
                {say('code.files.remove')}
              </MenuItem>
            </Menu>
          </Popover>
        </MenuTrigger>
      </div>
      <div role="tabpanel" aria-label={file.name} className="code-panel">
        <Editor file={file} />
      </div>
      {isRenaming && <RenameDialog name={file.name} onClose={() => setRenaming(false)} />}
    </div>
  )
}

async function saveCopy({ name, text }: SourceFile): Promise<void> {
  const written = await host.exportFile(new TextEncoder().encode(text), name)
  if (written.outcome === 'failed') notify('error', written.message)
  if (written.outcome === 'written') notify('news', writtenNews('saved', written))
}
