import { expect, test } from 'vitest'
import { mainWith, run } from './run-java.ts'

/** What is printed, with each line in angle brackets at the moment that it is asked for. */
async function conversation(body, lines) {
  let said = ''
  const waiting = [...lines]
  const { status } = await run(mainWith(body), {
    write: (text) => (said += text),
    readInput: () => ((said += `<${waiting[0] ?? 'end'}>`), waiting.shift() ?? null),
  })
  expect(status).toBe(0)
  return said
}

// The words are those that JDK 17 gives for the same input.
test.each([
  ['', ['a\n', 'b\n'], '<a\n>[a][\n]<b\n>[b][\n]<end>'],
  [',', ['a,b\n', 'c,,d\n'], '<a,b\n>[a]<c,,d\n>[b\nc][]<end>[d\n]'],
  ['\\n', ['a b\n', '\n', 'c\n'], '<a b\n>[a b]<\n>[]<c\n>[c]<end>'],
  ['[,\\\\s]+', ['a, b\n', ' c\n'], '<a, b\n>[a][b]< c\n>[c]<end>'],
  ['[^a-z]+', ['a1b\n', 'c\n'], '<a1b\n>[a][b]<c\n>[c]<end>'],
  ['\\\\A', ['a\n', 'b\n'], '<a\n><b\n><end>[a\nb\n]'],
])(
  'a Scanner with the delimiter “%s” waits only for the line that ends its word',
  async (delimiter, lines, said) => {
    const body = `Scanner in = new Scanner(System.in).useDelimiter("${delimiter}");
    while (in.hasNext()) System.out.print("[" + in.next() + "]");`
    expect(await conversation(body, lines)).toBe(said)
  },
)

test('a Scanner with a delimiter leaves the later lines for the next Scanner', async () => {
  const body = `for (int move = 0; move < 2; move++) {
    Scanner in = new Scanner(System.in).useDelimiter("");
    System.out.print(in.nextInt() + in.nextInt()); }`
  expect(await conversation(body, ['12\n', '34\n'])).toBe('<12\n>3<34\n>7')
})
