// A process for tests to kill or starve: saver FILE forever|once [BYTES]

import { LessonFiles } from '../../../src-main/disk/lesson-files.ts'

const [path, mode, bytes] = process.argv.slice(2)
const dialogs = { askWhichFile: async () => path, askWhere: async () => path, askToReplace: async () => true }
const files = new LessonFiles(dialogs, '.', () => {})

if (mode === 'once') {
  // Permissions do not bind the administrator.
  if (process.getuid?.() === 0) process.setuid!(65534)
  console.log(JSON.stringify(await files.save('n'.repeat(Number(bytes)), 'a', 'ask')))
} else {
  const texts = ['a'.repeat(700_000), 'b'.repeat(1_100_000)]
  console.log('saving')
  for (let turn = 0; ; turn++) await files.save(texts[turn % 2], 'a', 'ask')
}
