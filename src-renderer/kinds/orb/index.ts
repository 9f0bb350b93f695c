import type { Editor } from '../editor.ts'
import { addTool } from './add-tool.ts'
import { describeOrbs } from './describe.ts'
import { fillTool } from './fill-tool.ts'
import { OrbHandles } from './OrbHandles.tsx'
import { orbitTool } from './orbit-tool.ts'
import { orbTargetAt } from './target.ts'

export const orbEditor: Editor = {
  tools: { add: addTool, orbit: orbitTool, fill: fillTool },
  Handles: OrbHandles,
  targetAt: orbTargetAt,
  describe: describeOrbs,
}
