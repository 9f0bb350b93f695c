/** The sketch that is playing, as the page sees it. Nothing but `runSketch` ever starts one. */

import { create } from 'zustand'
import type { Failure } from '../../src-shared/java/run/failure.ts'
import type { Code } from '../../src-shared/lesson/code.ts'
import { currentCode, showLine } from './code-edits.ts'
import { startSketch, type SketchLink } from './sketch-link.ts'
import { withPrinted, type Input, type Printed, type Report } from './sketch-messages.ts'
import { translated } from './translation.ts'

type Frame = Report & { kind: 'frame' }

interface Playing {
  readonly status: 'idle' | 'starting' | 'running' | 'paused' | 'stopped' | 'finished' | 'failed' | 'refused'
  /** The code that was run. */
  readonly code?: Code
  readonly printed: readonly Printed[]
  readonly isAsking: boolean
  /** From Pause until the sketch has come to rest, which may be a frame later. */
  readonly isSlowing?: boolean
  readonly failure?: Failure
}

const IDLE: Playing = { status: 'idle', printed: [], isAsking: false }

export const usePlaying = create<Playing>(() => IDLE)
/** Apart from the rest, since it changes at every frame. */
export const useFrame = create<{ readonly frame?: Frame }>(() => ({}))

let link: SketchLink | undefined
let runs = 0
let stepsOwed = 0
/** A loop that never hands back control cannot be held, so what it shows and prints is held instead. */
let held: { printed: Printed[]; frame?: Frame } = { printed: [] }

export async function runSketch(): Promise<void> {
  resetSketch()
  const [run, code] = [runs, currentCode()]
  usePlaying.setState({ status: 'starting', code })
  const { program, problems } = await translated(code)
  if (run !== runs) return
  usePlaying.setState({ status: program ? 'running' : 'refused' })
  if (program) link = startSketch(program, code, 'live', hear)
  else showLine(problems[0])
}

export function stopSketch(): void {
  const wasOn = link !== undefined || usePlaying.getState().status === 'starting'
  link?.stop()
  link = undefined
  runs++
  stepsOwed = 0
  if (wasOn) usePlaying.setState({ status: 'stopped', isAsking: false })
}

export function resetSketch(): void {
  stopSketch()
  held = { printed: [] }
  usePlaying.setState(IDLE, true)
  useFrame.setState({ frame: undefined })
}

export function command(kind: 'pause' | 'resume' | 'step'): void {
  if (!link) return
  link.send({ kind })
  stepsOwed = kind === 'step' ? stepsOwed + 1 : 0
  usePlaying.setState(({ status, isSlowing }) => ({
    status: kind === 'resume' ? 'running' : 'paused',
    isSlowing: isSlowing || status === 'running',
  }))
  if (kind !== 'pause') release()
}

export function sendInput(input: Input): void {
  link?.send(input)
}

/** `null` ends the input. */
export function sendLine(text: string | null): void {
  link?.send({ kind: 'line', text })
  usePlaying.setState(({ printed }) => ({
    isAsking: false,
    printed: withPrinted(printed, [{ stream: 'in', text: text ?? '' }]),
  }))
}

function hear(report: Report): void {
  if (report.kind === 'printed') held.printed = withPrinted(held.printed, report.printed)
  if (report.kind === 'frame') {
    held.frame?.image.close()
    held.frame = report
  }
  if (report.kind === 'asking') usePlaying.setState({ isAsking: true })
  if (report.kind === 'ended') {
    const { failure } = report.ending
    link = undefined
    usePlaying.setState({ status: failure ? 'failed' : 'finished', failure, isAsking: false })
    if (failure?.trace[0]) showLine(failure.trace[0])
  }
  if (usePlaying.getState().status !== 'paused' || stepsOwed > 0 || report.kind === 'held') release()
  if (report.kind === 'held') usePlaying.setState({ isSlowing: false })
  if (report.kind === 'stepped') stepsOwed = Math.max(0, stepsOwed - 1)
}

function release(): void {
  const { printed, frame } = held
  held = { printed: [] }
  if (printed.length > 0) usePlaying.setState((state) => ({ printed: withPrinted(state.printed, printed) }))
  if (frame) useFrame.setState({ frame })
}
