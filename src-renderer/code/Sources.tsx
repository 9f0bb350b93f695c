/** Where code comes from: the student's files, a starter, or the scene. */

import { ChevronDown, ClipboardPaste, FileUp, FolderOpen } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button, FileTrigger, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components'
import type { SourceFile } from '../../src-shared/java/problem.ts'
import { sceneToJava } from '../../src-shared/java/from-scene/scene-to-java.ts'
import { currentLesson, useDocument } from '../state/document/document.ts'
import { notify } from '../state/notices.ts'
import { addFile, currentCode, replaceFiles } from './code-edits.ts'
import { openFiles } from './open-files.ts'
import { resetSketch } from './playing.ts'
import { STARTERS } from './starters.ts'

function startFrom(files: readonly SourceFile[], remark = ''): void {
  const replaced = currentCode().files.length > 0 ? 'Undo brings back the code that was here.' : ''
  resetSketch()
  replaceFiles(files)
  if (remark || replaced) notify('news', `${remark} ${replaced}`.trim())
}

function startFromScene(): void {
  const lesson = currentLesson()
  startFrom(
    sceneToJava(lesson),
    lesson.scene.method === 'exact'
      ? 'The program uses the classroom method, so it will differ from the exact run.'
      : '',
  )
}

function useHasScene(): boolean {
  return useDocument(({ lesson }) => lesson.scene.orbs.length > 0)
}

function OpenButtons(): ReactElement {
  return (
    <>
      <FileTrigger allowsMultiple onSelect={(list) => void openFiles([...(list ?? [])], false)}>
        <Button className="button">
          <FileUp /> Open files
        </Button>
      </FileTrigger>
      <FileTrigger acceptDirectory onSelect={(list) => void openFiles([...(list ?? [])], true)}>
        <Button className="button">
          <FolderOpen /> Open folder
        </Button>
      </FileTrigger>
    </>
  )
}

export function SourceButtons(): ReactElement {
  const hasScene = useHasScene()
  return (
    <>
      <OpenButtons />
      <MenuTrigger>
        <Button className="button">
          Starters <ChevronDown />
        </Button>
        <Popover className="menu-popover floating" placement="bottom start">
          <Menu className="menu">
            {STARTERS.map(({ title, files }, i) => (
              <MenuItem
                key={title}
                className="menu-item"
                onAction={() => startFrom(files)}
              >{`${i + 1}. ${title}`}</MenuItem>
            ))}
            <MenuItem className="menu-item" isDisabled={!hasScene} onAction={startFromScene}>
              This scene as Java
            </MenuItem>
          </Menu>
        </Popover>
      </MenuTrigger>
    </>
  )
}

/** What a lesson with no code shows. */
export function Welcome(): ReactElement {
  const hasScene = useHasScene()
  return (
    <main className="code-welcome">
      <h2>Run your own Java</h2>
      <p className="soft">A StdDraw program from class runs here as it is, with nothing to install.</p>
      <div className="code-bar">
        <Button className="button primary" onPress={addFile}>
          <ClipboardPaste /> Paste code
        </Button>
        <OpenButtons />
        {hasScene && (
          <Button className="button" onPress={startFromScene}>
            This scene as Java
          </Button>
        )}
      </div>
      <h3>Or begin with a starter</h3>
      <div className="code-starters">
        {STARTERS.map(({ title, about, files }, i) => (
          <Button key={title} className="code-starter" onPress={() => startFrom(files)}>
            <strong>{`${i + 1}. ${title}`}</strong>
            <span className="soft">{about}</span>
          </Button>
        ))}
      </div>
    </main>
  )
}
