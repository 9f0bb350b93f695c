import { expect, test } from 'vitest'
import { sourceText } from '../../../src-shared/java/source-text.ts'

const SOURCE = '// Zoë’s\r\nclass A {}'

test.each([
  ['UTF-8', Buffer.from(`\ufeff${SOURCE}`)],
  ['UTF-16', Buffer.from(`\ufeff${SOURCE}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(SOURCE, 'utf16le').swap16()],
  ['Windows ANSI', Buffer.from(SOURCE.replace('’', '\x92'), 'latin1')],
])('a program saved as %s keeps its letters', (_, bytes) => {
  expect(sourceText(bytes)).toBe('// Zoë’s\nclass A {}')
})
