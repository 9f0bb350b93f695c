import type { ReactElement } from 'react'
import type { ToolId } from '../state/workspace.ts'
import { FillOptions } from './FillOptions.tsx'
import { InstrumentOptions } from './InstrumentOptions.tsx'
import { TimerOptions } from './TimerOptions.tsx'

/** The bar that a tool has under the stage, where it takes the shelf's place. */
export const TOOL_OPTIONS: Readonly<Partial<Record<ToolId, ReactElement>>> = {
  fill: <FillOptions />,
  ruler: <InstrumentOptions key="ruler" of="ruler" />,
  protractor: <InstrumentOptions key="protractor" of="protractor" />,
  timers: <TimerOptions />,
}
