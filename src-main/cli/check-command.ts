import type { Command } from 'commander'
import { Run } from '../../src-shared/run/run.ts'
import { openLesson } from './open-lesson.ts'
import { about, fail, print, printable, warn } from './terminal.ts'

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('check that lessons are valid and can be run')
    .argument('<FILE...>', 'the lessons')
    .action(async (files: string[]) => {
      for (const file of files) await about(file, () => checkFile(file)).catch(fail)
    })
}

async function checkFile(file: string): Promise<void> {
  const { scene, steps = [] } = await openLesson(file)
  const { halted } = new Run(scene)
  if (halted !== undefined) throw new Error(halted)
  if (steps.length > 0) warn(`${file}: steps: this version keeps a lesson's steps but does not check them`)
  const count = scene.orbs.length
  await print(`${printable(file)}: ok, ${count} ${count === 1 ? 'orb' : 'orbs'}\n`)
}
