import { lazy, Suspense, type ReactElement } from 'react'
import { ExportDialog } from '../export/ExportDialog.tsx'
import { Gallery } from '../lessons/Gallery.tsx'
import { Panel } from '../panels/Panel.tsx'
import { Stage } from '../stage/Stage.tsx'
import { useDocument } from '../state/document.ts'
import { useWorkspace } from '../state/workspace.ts'
import { Timeline } from '../timeline/Timeline.tsx'
import { EarlierWork } from './file-dialogs/EarlierWork.tsx'
import { Drawer } from './Drawer.tsx'
import { openBundled } from './files.ts'
import { runCommand } from './handlers.ts'
import { Header } from './Header.tsx'
import { Notices } from './Notices.tsx'
import './app.css'

/** None of the editor, the parser or the translator runs until the Code tab is opened. */
const CodeView = lazy(() => import('../code/CodeView.tsx'))

export function App(): ReactElement {
  const screen = useWorkspace((workspace) => workspace.screen)
  const exporting = useWorkspace((workspace) => workspace.exporting)
  const opening = useDocument((state) => state.opening)
  return (
    <div className="app">
      <Header />
      {screen === 'gallery' ? (
        <Gallery
          onChoose={(lesson) => void openBundled(lesson)}
          onNew={() => runCommand('new')}
          onOpen={() => runCommand('open')}
        >
          <EarlierWork />
        </Gallery>
      ) : screen === 'code' ? (
        <Suspense fallback={<div />}>
          <CodeView key={opening} />
        </Suspense>
      ) : (
        <div className="build" key={opening}>
          <main className="centre">
            <Stage />
            <Timeline />
            <Drawer />
          </main>
          <Panel />
        </div>
      )}
      <Notices />
      {exporting && screen !== 'code' && <ExportDialog />}
    </div>
  )
}
