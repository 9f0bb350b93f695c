import type { ToolId } from '../../state/workspace.ts'
import { addTool } from './add.ts'
import { fillTool } from './fill.ts'
import { protractorTool, rulerTool } from './instruments.ts'
import { orbitTool } from './orbit.ts'
import { panTool } from './pan.ts'
import { selectTool } from './select.ts'
import type { Tool } from './tool.ts'

export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  select: selectTool,
  add: addTool,
  orbit: orbitTool,
  fill: fillTool,
  ruler: rulerTool,
  protractor: protractorTool,
  pan: panTool,
}
