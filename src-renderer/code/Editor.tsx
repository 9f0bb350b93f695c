import { setDiagnostics, type Diagnostic } from '@codemirror/lint'
import { EditorState, Prec } from '@codemirror/state'
import { EditorView, keymap, placeholder } from '@codemirror/view'
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react'
import type { SourceFile } from '../../src-shared/java/problem.ts'
import { say } from '../../src-shared/words/say.ts'
import { setText, useOpenFile } from './code-edits.ts'
import { editorSetup, JAVA } from './editor-setup.ts'
import { runSketch, usePlaying } from './playing.ts'
import { failureText, useProblems } from './problems.ts'
import { useTranslation } from './translation.ts'

export function Editor({ file }: { readonly file: SourceFile }): ReactElement {
  const holder = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView>(null)
  /** Each file keeps its cursor and its undo while another is in view. */
  const states = useRef(new Map<string, EditorState>())
  const shown = useRef(file.name)
  const jump = useOpenFile(({ line }) => line)
  const problems = useProblems()
  const checked = useTranslation(({ code }) => code)
  const failure = usePlaying((playing) => playing.failure)
  const ran = usePlaying((playing) => playing.code)
  const type = useEffectEvent((text: string) => setText(file.name, text))

  useEffect(() => {
    // In a shadow root the editor's styles are constructed sheets, which the page's content policy allows.
    const root = holder.current!.shadowRoot ?? holder.current!.attachShadow({ mode: 'open' })
    const editor = (view.current = new EditorView({ root, parent: root }))
    states.current.clear()
    return () => editor.destroy()
  }, [])

  useEffect(() => {
    const editor = view.current!
    const { name, text } = file
    const holds = (state: EditorState | undefined): state is EditorState => state?.doc.toString() === text
    const isSetUp = states.current.size > 0
    if (isSetUp) states.current.set(shown.current, editor.state)
    const isRenamed =
      name.endsWith('.java') === shown.current.endsWith('.java') && text !== '' && !states.current.has(name)
    if (!isSetUp || !holds(editor.state) || (name !== shown.current && !isRenamed)) {
      const extensions = [
        Prec.highest(keymap.of([{ key: 'Mod-Enter', run: () => (void runSketch(), true) }])),
        editorSetup(),
        name.endsWith('.java') ? [JAVA, placeholder(say('code.editor.placeholder'))] : [],
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && type(state.doc.toString())),
      ]
      const kept = states.current.get(name)
      editor.setState(holds(kept) ? kept : EditorState.create({ doc: text, extensions }))
    }
    states.current.set((shown.current = name), editor.state)
  }, [file])

  useEffect(() => {
    const editor = view.current!
    // Marks for older text stay where the editor has moved them, until new ones come.
    if (!checked?.files.includes(file)) return
    const { doc } = editor.state
    const marks = problems.filter((problem) => problem.file === file.name && problem.to <= doc.length)
    const diagnostics: Diagnostic[] = marks.map(({ from, to, severity, message }) => ({
      from,
      to: Math.min(to, doc.lineAt(from).to),
      severity,
      message: say(message),
    }))
    const [thrownAt] = failure?.trace ?? []
    if (failure && thrownAt?.file === file.name && ran?.files.includes(file)) {
      const { to, text } = doc.line(Math.min(thrownAt.line, doc.lines))
      diagnostics.push({
        from: to - text.trimStart().length,
        to,
        severity: 'error',
        message: failureText(failure),
      })
    }
    editor.dispatch(setDiagnostics(editor.state, diagnostics))
  }, [file, problems, checked, failure, ran])

  useEffect(() => {
    const editor = view.current!
    if (jump?.file !== shown.current) return
    const { to } = editor.state.doc.line(Math.min(jump.line, editor.state.doc.lines))
    editor.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(editor.state.doc.lineAt(to).from, { y: 'center' }),
    })
    editor.focus()
    useOpenFile.setState({ line: undefined })
  }, [jump])

  return <div ref={holder} className="code-editor" data-takes-text />
}
