import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands'
import { java } from '@codemirror/lang-java'
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language'
import { lintGutter } from '@codemirror/lint'
import { EditorState, type Extension, type Transaction } from '@codemirror/state'
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { say } from '../../src-shared/words/say.ts'
import { completeLibrary } from './completion.ts'

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--code-keyword)' },
  { tag: tags.typeName, color: 'var(--code-type)' },
  { tag: [tags.number, tags.string, tags.character], color: 'var(--code-literal)' },
  { tag: tags.comment, color: 'var(--text-soft)', fontStyle: 'italic' },
])

/* oxlint-disable orblab/no-inline-words -- These are styles. */
const LOOK = EditorView.theme({
  '&': { height: '100%', color: 'var(--text)', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller, .cm-tooltip.cm-tooltip-autocomplete > ul': {
    fontFamily: 'var(--code-font)',
    lineHeight: '1.55',
  },
  '.cm-gutters': { background: 'var(--surface)', color: 'var(--text-soft)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { paddingRight: 'var(--space-2)' },
  '.cm-placeholder': { color: 'var(--text-soft)' },
  '.cm-cursor': { borderLeftColor: 'var(--text)' },
  '.cm-activeLine': { background: 'var(--code-line)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'var(--code-selection)',
  },
  '.cm-tooltip': {
    background: 'var(--surface)',
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    boxShadow: 'var(--shadow)',
    overflow: 'hidden',
  },
  '.cm-diagnostic': { maxWidth: '28rem', fontFamily: 'var(--font)' },
  '.cm-lintRange-error': { backgroundColor: 'var(--danger-wash)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
})
/* oxlint-enable orblab/no-inline-words */

/**
 * Left to type over a selection itself, Chromium keeps the old text's colour in a style attribute,
 * which the page's content policy forbids.
 */
const TYPE_OVER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view
    const { from, to, empty } = state.selection.main
    if (inputType !== 'insertText' || data === null || empty) return false
    const typed = (): Transaction =>
      state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true })
    const isTaken = state.facet(EditorView.inputHandler).some((take) => take(view, from, to, data, typed))
    if (!isTaken) view.dispatch(typed())
    return true
  },
})

/** Tab indents. Escape and then Tab leaves the editor. */
export function editorSetup(): Extension {
  return [
    lintGutter(),
    lineNumbers(),
    history(),
    drawSelection(),
    highlightActiveLine(),
    indentOnInput(),
    indentUnit.of('    '),
    bracketMatching(),
    closeBrackets(),
    TYPE_OVER,
    autocompletion({ override: [completeLibrary], icons: false }),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    syntaxHighlighting(COLOURS),
    EditorView.contentAttributes.of({
      'aria-label': say('code.editor.title'),
      'aria-description': say('code.editor.leaving'),
      tabindex: '0',
    }),
    EditorState.phrases.of({
      Completions: say('code.editor.completions'),
      'Selection deleted': say('code.editor.selectionDeleted'),
    }),
    LOOK,
  ]
}

export const JAVA: Extension = java()
