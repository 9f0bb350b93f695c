import { useEffect, useRef, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react'
import type { MessageCode } from '../../src-shared/words/message.ts'
import { say } from '../../src-shared/words/say.ts'
import { javaKeyCode, typedCharacter } from './key-codes.ts'
import { sendInput, useFrame, usePlaying } from './playing.ts'
import { useTranslation } from './translation.ts'

const HINTS: Readonly<Partial<Record<string, MessageCode>>> = {
  idle: 'code.stage.idle',
  lacksMain: 'code.stage.lacksMain',
  starting: 'code.stage.starting',
  refused: 'code.stage.refused',
}

/** Shows the sketch's canvas, and gives it the mouse and the keys. */
export function SketchStage(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  const held = useRef(new Set<number>())
  const size = useFrame(({ frame }) => frame && `${frame.width}×${frame.height}`)
  const status = usePlaying((playing) => playing.status)
  const lacksMain = useTranslation(({ code, mains }) => code !== undefined && mains.length === 0)
  const hint = lacksMain && (status === 'idle' || status === 'refused') ? 'lacksMain' : status

  useEffect(
    () =>
      useFrame.subscribe(({ frame }) => {
        const element = canvas.current
        if (!frame || !element) return
        if (element.width !== frame.image.width || element.height !== frame.image.height)
          Object.assign(element, { width: frame.image.width, height: frame.image.height })
        element.style.setProperty('--across', String(frame.width))
        element.style.setProperty('--down', String(frame.height))
        const context = element.getContext('2d')!
        context.globalCompositeOperation = 'copy'
        context.drawImage(frame.image, 0, 0)
        frame.image.close()
      }),
    [],
  )

  // A game should have the keys as soon as it shows.
  useEffect(() => {
    if (size && !usePlaying.getState().isAsking && usePlaying.getState().status === 'running')
      canvas.current?.focus()
  }, [size])

  const point = (event: PointerEvent<HTMLCanvasElement>): void => {
    const { frame } = useFrame.getState()
    if (!frame) return
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId)
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect()
    sendInput({
      kind: 'pointer',
      column: ((event.clientX - left) / width) * frame.width,
      row: ((event.clientY - top) / height) * frame.height,
      pressed: event.buttons !== 0,
    })
  }
  const key = (event: KeyboardEvent): void => {
    const [code, character, down] = [javaKeyCode(event), typedCharacter(event), event.type === 'keydown']
    const isShortcut = event.ctrlKey || event.metaKey
    if (event.key !== 'Tab' && !isShortcut) event.preventDefault()
    if (code !== undefined && !event.repeat) {
      held.current[down ? 'add' : 'delete'](code)
      sendInput({ kind: 'key', code, down })
    }
    if (down && character !== undefined && !isShortcut) sendInput({ kind: 'typed', character })
  }
  const releaseKeys = (): void => {
    for (const code of held.current) sendInput({ kind: 'key', code, down: false })
    held.current.clear()
  }

  return (
    <div className="sketch-stage">
      <canvas
        ref={canvas}
        role="application"
        aria-label={say('code.stage.title')}
        tabIndex={0}
        hidden={!size}
        data-takes-text
        onPointerDown={point}
        onPointerMove={point}
        onPointerUp={point}
        onPointerCancel={point}
        onKeyDown={key}
        onKeyUp={key}
        onBlur={releaseKeys}
      />
      {!size && <p className="soft">{say(HINTS[hint] ?? 'code.stage.blank')}</p>}
    </div>
  )
}
