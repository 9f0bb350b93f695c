import { Film, Moon, Presentation, Redo2, Sun, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { setTitle } from '../../src-shared/lesson/editing/edits.ts'
import { edit, isUnsaved, useDocument } from '../state/document/document.ts'
import { showScreen } from '../state/teaching/player.ts'
import { useWorkspace, type Screen } from '../state/workspace.ts'
import { Choice } from '../ui/Choice.tsx'
import { afterDrafts, useDrafts } from '../ui/drafts.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { TextBox } from '../ui/TextBox.tsx'
import { useTheme } from '../ui/theme.ts'
import { CommandMenu } from './CommandMenu.tsx'
import { runCommand, useDisabledCommands } from './handlers.ts'
import logo from './logo.svg'

/** The header's tabs. `App` says what each shows. */
const SCREENS: Record<Screen, { label: string }> = {
  gallery: { label: 'Gallery' },
  build: { label: 'Build' },
  lesson: { label: 'Lesson' },
  code: { label: 'Code' },
}

export function Header(): ReactElement {
  const screen = useWorkspace((workspace) => workspace.screen)
  const dark = useTheme(({ theme }) => theme === 'dark')
  const { disabled } = useDisabledCommands()
  const building = screen !== 'gallery'
  return (
    <header className="header">
      <div className="header-side">
        <CommandMenu />
        <img src={logo} alt="" width={28} height={28} />
        {building ? <Title /> : <h1>Orb Lab</h1>}
      </div>
      <Choice name="Screen" hideName options={SCREENS} value={screen} onChange={afterDrafts(showScreen)} />
      <div className="header-side">
        {building && (
          <>
            <IconButton
              icon={Undo2}
              label="Undo"
              isDisabled={disabled.includes('undo')}
              onPress={() => runCommand('undo')}
            />
            <IconButton
              icon={Redo2}
              label="Redo"
              isDisabled={disabled.includes('redo')}
              onPress={() => runCommand('redo')}
            />
          </>
        )}
        <IconButton
          icon={dark ? Sun : Moon}
          label={dark ? 'Light theme' : 'Dark theme'}
          onPress={() => runCommand('switchTheme')}
        />
        {building && (
          <>
            <Button className="button" onPress={() => runCommand('save')}>
              Save
            </Button>
            <Button className="button" aria-label="Export GIF" onPress={() => runCommand('exportGif')}>
              <Film />{' '}
              <span>
                <span className="when-wide">Export</span> GIF
              </span>
            </Button>
            <Button
              className="button primary"
              isDisabled={screen === 'code'}
              onPress={() => runCommand('present')}
            >
              <Presentation /> Present
            </Button>
          </>
        )}
      </div>
    </header>
  )
}

function Title(): ReactElement {
  const title = useDocument((state) => state.lesson.title)
  const typing = useDrafts((drafts) => drafts.anyDraft)
  const status = useDocument((state) => {
    if (typing || isUnsaved(state)) return 'Unsaved'
    return state.downloaded ? 'Downloaded' : state.fileName === undefined ? '' : 'Saved'
  })
  return (
    <>
      <h1 aria-label={title}>
        <TextBox
          name="Title"
          label={null}
          className="title"
          grows
          text={title}
          onCommit={(typed) => edit((lesson) => setTitle(lesson, typed.trim() || 'Untitled'))}
        />
      </h1>
      <span className="soft" role="status" aria-label="File">
        {status}
      </span>
    </>
  )
}
