/** What each command of the table does, and when it can. */

import { create } from 'zustand'
import type { CommandId } from '../../src-shared/commands.ts'
import { fitView } from '../state/camera.ts'
import { currentLesson, redo, undo, useDocument } from '../state/document.ts'
import { addOrbInView, deleteSelected, selectNextOrb, startFromThisMoment } from '../state/orb-actions.ts'
import { pause, play, restart, step, usePlayback } from '../state/playback.ts'
import { sameData } from '../state/same-data.ts'
import { useWorkspace, type Screen } from '../state/workspace.ts'
import { switchTheme } from '../ui/theme.ts'
import { commitTyping, showFileDialog, useFileDialog } from './file-dialogs/file-dialog.ts'
import { openFromDialog, openNew, save, saveAsPage } from './files.ts'

interface Handler {
  readonly run: () => unknown
  readonly enabled?: () => boolean
}

const building = (): boolean => useWorkspace.getState().screen === 'build'

const HANDLERS: Record<CommandId, Handler> = {
  new: { run: openNew },
  open: { run: openFromDialog },
  openRecent: { run: () => showFileDialog({ kind: 'recent' }) },
  openLink: { run: () => showFileDialog({ kind: 'link' }) },
  save: { run: () => save('same'), enabled: () => building() || useDocument.getState().opening > 0 },
  saveAs: { run: () => save('ask'), enabled: () => building() || useDocument.getState().opening > 0 },
  share: { run: () => showFileDialog({ kind: 'share' }), enabled: building },
  saveAsPage: { run: saveAsPage, enabled: building },
  exportCourseFile: { run: () => showFileDialog({ kind: 'course' }), enabled: building },
  exportGif: { run: beginExport, enabled: building },
  undo: { run: undo, enabled: () => building() && useDocument.getState().past.length > 0 },
  redo: { run: redo, enabled: () => building() && useDocument.getState().future.length > 0 },
  addOrb: { run: addOrbInView, enabled: building },
  nextOrb: { run: selectNextOrb, enabled: () => building() && currentLesson().scene.orbs.length > 0 },
  delete: { run: deleteSelected, enabled: () => building() && useWorkspace.getState().selected.length > 0 },
  playPause: { run: () => (usePlayback.getState().playing ? pause() : play()), enabled: building },
  step: { run: step, enabled: building },
  restart: { run: restart, enabled: building },
  startHere: { run: startFromThisMoment, enabled: () => building() && usePlayback.getState().time > 0 },
  gallery: { run: () => showScreen('gallery'), enabled: building },
  fitView: { run: fitView, enabled: building },
  switchTheme: { run: switchTheme },
}

export const useDisabledCommands = create<{ readonly disabled: readonly CommandId[] }>(() => ({
  disabled: disabledNow(),
}))

for (const store of [useDocument, useWorkspace, usePlayback, useFileDialog]) {
  store.subscribe(() => {
    const disabled = disabledNow()
    if (!sameData(disabled, useDisabledCommands.getState().disabled))
      useDisabledCommands.setState({ disabled })
  })
}

export function runCommand(id: CommandId): void {
  const dragging = useDocument.getState().beforeDrag !== undefined
  if (!dragging && !disabledNow().includes(id)) void HANDLERS[id].run()
}

export function showScreen(screen: Screen): void {
  pause()
  useWorkspace.setState({ screen })
}

function beginExport(): void {
  commitTyping()
  pause()
  useWorkspace.setState({ exporting: true })
}

/** A dialog disables them all, since a native menu stays within reach behind it. */
function disabledNow(): CommandId[] {
  const dialogOpen = useWorkspace.getState().exporting || useFileDialog.getState().dialog !== undefined
  return (Object.keys(HANDLERS) as CommandId[]).filter(
    (id) => dialogOpen || HANDLERS[id].enabled?.() === false,
  )
}
