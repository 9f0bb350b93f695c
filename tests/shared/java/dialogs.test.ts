import { expect, test } from 'vitest'
import { mainWith, run } from './run-java.ts'

/** What `body` passes to `say`, when these lines are typed. */
async function said(body, lines, args = []) {
  const [{ name, text }] = mainWith(
    body,
    'static void say(Object value) { System.out.println("=" + value); }',
  )
  const files = [
    { name, text: `import javax.swing.*; import cse131.ArgsProcessor; ${text}` },
    { name: 'data/a.txt', text: '7 8' },
  ]
  const unread = [`${lines.join('\n')}\n`]
  const { printed, failure } = await run(files, { args, readInput: () => unread.pop() ?? null })
  return [...printed.match(/(?<=^=).*/gm), ...(failure ? [failure.message] : [])]
}

test('the boxes answer with the values that Swing documents', async () => {
  const body = `Object[] sizes = { 10, 1 };
    say(JOptionPane.showConfirmDialog(null, "Again?"));
    say(JOptionPane.showConfirmDialog(null, "Go?", "", JOptionPane.OK_CANCEL_OPTION));
    say(JOptionPane.showOptionDialog(null, "Size?", "", 0, 0, null, sizes, null));
    say((Integer) JOptionPane.showInputDialog(null, "Size?", "", 0, null, sizes, null) + 1);
    say(JOptionPane.showInputDialog(null, "Name?", "", 0, null, null, null));
    say(JOptionPane.showInputDialog("Speed?", 3));
    say(JOptionPane.showConfirmDialog(null, "Again?"));`
  expect(await said(body, ['what', 'n', 'cancel', '1', '10', 'Io', ''])).toEqual([
    '1',
    '2',
    '1',
    '11',
    'Io',
    '3',
    '-1',
  ])
})

test('a file chooser looks in its folder, and an empty answer cancels', async () => {
  const body = `var chooser = new JFileChooser("data"); say(chooser.showOpenDialog(null)); say(chooser.showOpenDialog(null));
    say(new Scanner(chooser.getSelectedFile()).nextInt());`
  expect(await said(body, ['', 'a.txt'])).toEqual(['1', '0', '7'])
})

test('ArgsProcessor takes arguments, then asks, and can redirect the input', async () => {
  const body = `var ap = new ArgsProcessor(args); say(ap.nextInt("A?")); say(ap.nextDouble("B?")); say(ap.nextBoolean());
    ArgsProcessor.useStdInput("data"); say(StdIn.readInt() + StdIn.readInt()); ap.nextString("C?");`
  expect(await said(body, ['2.5', 'yes', 'TRUE', 'a.txt'], ['4', 'x'])).toEqual([
    '4',
    '2.5',
    'true',
    '15',
    expect.stringMatching(/no answer to: C\?/),
  ])
})
