import type { Command } from 'commander'
import { lessonToLink } from '../../src-shared/lesson/files/link.ts'
import { openLesson } from './open-lesson.ts'
import { about, print } from './terminal.ts'

export function addLinkCommand(program: Command): void {
  program
    .command('link')
    .description('print the #... fragment that opens a lesson in the web build')
    .argument('<FILE>', 'the lesson')
    .action((file: string) => about(file, async () => print(`${lessonToLink(await openLesson(file))}\n`)))
}
