/** The one table of commands. It feeds the native menu, the web menu, the keys and the help. */

export interface Command {
  readonly label: string
  readonly menu: 'File' | 'Edit' | 'Run' | 'Lesson' | 'View' | 'Help'
  /** In Electron's accelerator syntax. */
  readonly shortcut?: string
  /**
   * Each shortcut has one owner. The page owns those that mean something else in a text box,
   * and the native menu then only displays them.
   */
  readonly pageOwnsShortcut?: boolean
  /** A second shortcut that the page accepts and no menu shows. */
  readonly otherShortcut?: string
  /** Browsers keep this shortcut for themselves, so the web build does not offer it. */
  readonly browserOwnsShortcut?: boolean
  /** A button on the screen does the same, so the web menu, which shows all its commands at once, leaves it out. */
  readonly hasButton?: boolean
}

export const COMMANDS = {
  new: { label: 'New scene', menu: 'File', shortcut: 'CmdOrCtrl+N', browserOwnsShortcut: true },
  open: { label: 'Open…', menu: 'File', shortcut: 'CmdOrCtrl+O' },
  openRecent: { label: 'Open recent…', menu: 'File' },
  openLink: { label: 'Open a link…', menu: 'File' },
  save: { label: 'Save', menu: 'File', shortcut: 'CmdOrCtrl+S' },
  saveAs: { label: 'Save As…', menu: 'File', shortcut: 'CmdOrCtrl+Shift+S' },
  share: { label: 'Share…', menu: 'File' },
  saveAsPage: { label: 'Save as web page…', menu: 'File' },
  exportCourseFile: { label: 'Export course file…', menu: 'File' },
  exportGif: { label: 'Export GIF, video or PNG…', menu: 'File', shortcut: 'CmdOrCtrl+E' },
  undo: { label: 'Undo', menu: 'Edit', shortcut: 'CmdOrCtrl+Z', pageOwnsShortcut: true },
  redo: {
    label: 'Redo',
    menu: 'Edit',
    shortcut: 'CmdOrCtrl+Shift+Z',
    otherShortcut: 'CmdOrCtrl+Y',
    pageOwnsShortcut: true,
  },
  copyOrbs: { label: 'Copy orbs', menu: 'Edit' },
  pasteOrbs: { label: 'Paste orbs', menu: 'Edit' },
  duplicate: { label: 'Duplicate', menu: 'Edit', shortcut: 'CmdOrCtrl+D', pageOwnsShortcut: true },
  addOrb: { label: 'Add orb', menu: 'Edit', shortcut: 'A', pageOwnsShortcut: true },
  nextOrb: { label: 'Select next orb', menu: 'Edit', shortcut: 'N', pageOwnsShortcut: true },
  selectAll: { label: 'Select all orbs', menu: 'Edit', shortcut: 'CmdOrCtrl+A', pageOwnsShortcut: true },
  pin: { label: 'Pin or unpin', menu: 'Edit', shortcut: 'P', pageOwnsShortcut: true },
  orbit: { label: 'Put in a circular orbit', menu: 'Edit', shortcut: 'O', pageOwnsShortcut: true },
  stopDrift: { label: 'Stop the centre of mass drifting', menu: 'Edit' },
  delete: {
    label: 'Delete orbs',
    menu: 'Edit',
    shortcut: 'Delete',
    otherShortcut: 'Backspace',
    pageOwnsShortcut: true,
  },
  playPause: {
    label: 'Play or pause',
    menu: 'Run',
    shortcut: 'Space',
    pageOwnsShortcut: true,
    hasButton: true,
  },
  step: { label: 'Step', menu: 'Run', shortcut: 'S', pageOwnsShortcut: true, hasButton: true },
  stepBack: { label: 'Step back', menu: 'Run', shortcut: 'Shift+S', pageOwnsShortcut: true, hasButton: true },
  nextImpact: { label: 'Next impact', menu: 'Run', shortcut: 'I', pageOwnsShortcut: true, hasButton: true },
  lastImpact: {
    label: 'Last impact',
    menu: 'Run',
    shortcut: 'Shift+I',
    pageOwnsShortcut: true,
    hasButton: true,
  },
  restart: { label: 'Restart', menu: 'Run', shortcut: 'R', pageOwnsShortcut: true, hasButton: true },
  startHere: { label: 'Start from this moment', menu: 'Run' },
  present: { label: 'Present', menu: 'Lesson', shortcut: 'F5', pageOwnsShortcut: true },
  editSteps: { label: 'Edit steps', menu: 'Lesson' },
  notes: { label: 'Teacher’s notes…', menu: 'Lesson' },
  worksheet: { label: 'Worksheet…', menu: 'Lesson' },
  answerKey: { label: 'Answer key…', menu: 'Lesson' },
  handIn: { label: 'Hand in…', menu: 'Lesson' },
  revert: { label: 'Revert', menu: 'Lesson' },
  newStudent: { label: 'New student…', menu: 'Lesson' },
  gallery: { label: 'Gallery', menu: 'View', hasButton: true },
  fitView: { label: 'Fit view', menu: 'View', shortcut: 'F', pageOwnsShortcut: true, hasButton: true },
  zoomIn: { label: 'Zoom the stage in', menu: 'View', shortcut: '=', pageOwnsShortcut: true },
  zoomOut: { label: 'Zoom the stage out', menu: 'View', shortcut: '-', pageOwnsShortcut: true },
  followOrb: { label: 'Follow the selected orb', menu: 'View', hasButton: true },
  followCentre: { label: 'Follow the centre of mass', menu: 'View', hasButton: true },
  graphs: { label: 'Graphs', menu: 'View', shortcut: 'G', pageOwnsShortcut: true, hasButton: true },
  orbTable: { label: 'Table of orbs', menu: 'View', shortcut: 'T', pageOwnsShortcut: true, hasButton: true },
  switchTheme: { label: 'Switch light or dark', menu: 'View', hasButton: true },
  impactSounds: { label: 'Switch impact sounds on or off', menu: 'View' },
  help: { label: 'Keyboard shortcuts', menu: 'Help', shortcut: 'F1', pageOwnsShortcut: true },
  licences: { label: 'Licences', menu: 'Help' },
} as const satisfies Record<string, Command>

export type CommandId = keyof typeof COMMANDS
