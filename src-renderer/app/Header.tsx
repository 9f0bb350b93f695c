import { Film, Moon, Presentation, Redo2, Sun, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { say, sayWithTags } from '../../src-shared/words/say.ts'
import { edit, isUnsaved, useDocument, useLessonFor } from '../state/document/document.ts'
import { markingOf } from '../state/teaching/class-marks.ts'
import { screensOf, showScreen, useLocked } from '../state/teaching/player.ts'
import { useWorkspace, type Screen } from '../state/workspace.ts'
import { Choice, type Option } from '../ui/Choice.tsx'
import { afterDrafts, useDrafts } from '../ui/drafts.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { TextBox } from '../ui/TextBox.tsx'
import { useTheme } from '../ui/theme.ts'
import { CommandMenu } from './CommandMenu.tsx'
import { runCommand, useDisabledCommands } from './handlers.ts'
import logo from './logo.svg'
import { retitled, useShownTitle } from '../state/teaching/lesson-language.ts'

/** The header's tabs. `App` says what each shows. */
const SCREENS: Record<Screen, Option> = {
  gallery: { label: 'screen.gallery' },
  build: { label: 'screen.build' },
  lesson: { label: 'screen.lesson' },
  code: { label: 'screen.code' },
  marking: { label: 'screen.marking' },
}

export function Header(): ReactElement {
  const screen = useWorkspace((workspace) => workspace.screen)
  const dark = useTheme(({ theme }) => theme === 'dark')
  const { disabled } = useDisabledCommands()
  const lesson = useLessonFor(({ for: purpose, steps, code }) => [purpose, steps, code])
  const isMarking = useDocument((state) => markingOf(state.lesson) !== undefined) || screen === 'marking'
  const tabs = screensOf(lesson).filter((each) => each !== 'marking' || isMarking)
  const screens = Object.fromEntries(tabs.map((each) => [each, SCREENS[each]])) as typeof SCREENS
  const isClockLocked = useLocked('clock')
  const building = screen !== 'gallery'
  return (
    <header className="header">
      <div className="header-side">
        <CommandMenu />
        <img src={logo} alt="" width={28} height={28} />
        {building ? <Title /> : <h1>{say('app.name')}</h1>}
      </div>
      <Choice
        name={say('header.screen')}
        hideName
        options={screens}
        value={screen}
        onChange={afterDrafts(showScreen)}
      />
      <div className="header-side">
        {building && (
          <>
            <IconButton
              icon={Undo2}
              label={say('command.undo')}
              isDisabled={disabled.includes('undo')}
              onPress={() => runCommand('undo')}
            />
            <IconButton
              icon={Redo2}
              label={say('command.redo')}
              isDisabled={disabled.includes('redo')}
              onPress={() => runCommand('redo')}
            />
          </>
        )}
        <IconButton
          icon={dark ? Sun : Moon}
          label={dark ? say('header.lightTheme') : say('header.darkTheme')}
          onPress={() => runCommand('switchTheme')}
        />
        {building && (
          <>
            <Button className="button" onPress={() => runCommand('save')}>
              {say('button.save')}
            </Button>
          </>
        )}
        {building && screen !== 'marking' && (
          <>
            <Button
              className="button"
              aria-label={say('header.exportGif')}
              isDisabled={isClockLocked}
              onPress={() => runCommand('exportGif')}
            >
              <Film />{' '}
              <span>
                {sayWithTags('header.exportGifButton', {
                  wide: (words): ReactElement => (
                    <span key="wide" className="when-wide">
                      {words}
                    </span>
                  ),
                })}
              </span>
            </Button>
            {!lesson.for && (
              <Button
                className="button primary"
                isDisabled={screen === 'code'}
                onPress={() => runCommand('present')}
              >
                <Presentation /> {say('command.present')}
              </Button>
            )}
          </>
        )}
      </div>
    </header>
  )
}

function Title(): ReactElement {
  const title = useShownTitle()
  // Marking goes by the title to tell which lesson a hand-in is for.
  const isSet = useDocument(({ lesson }) => lesson.for !== undefined && Boolean(lesson.steps?.length))
  const typing = useDrafts((drafts) => drafts.anyDraft)
  const status = useDocument((state) => {
    if (typing || isUnsaved(state)) return say('header.unsaved')
    return state.downloaded
      ? say('header.downloaded')
      : state.fileName === undefined
        ? ''
        : say('header.saved')
  })
  return (
    <div className="titled">
      <h1 aria-label={title} title={title}>
        <TextBox
          name={say('header.title')}
          label={null}
          className="title"
          grows
          isReadOnly={isSet}
          text={title}
          onCommit={(typed) => edit((lesson) => retitled(lesson, typed.trim() || say('files.untitled')))}
        />
      </h1>
      <span className="soft" role="status" aria-label={say('header.file')}>
        {status}
      </span>
    </div>
  )
}
