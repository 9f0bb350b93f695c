/** Where Java's `KeyEvent.VK_` values differ from a browser's, or follow no rule. Letters and digits are their capitals' codes. */
const CODES = new Map(
  Object.entries({
    Backspace: 8,
    Tab: 9,
    Enter: 10,
    Shift: 16,
    Control: 17,
    Alt: 18,
    Pause: 19,
    CapsLock: 20,
    Escape: 27,
    ' ': 32,
    PageUp: 33,
    PageDown: 34,
    End: 35,
    Home: 36,
    ArrowLeft: 37,
    ArrowUp: 38,
    ArrowRight: 39,
    ArrowDown: 40,
    Comma: 44,
    Minus: 45,
    Period: 46,
    Slash: 47,
    Semicolon: 59,
    Equal: 61,
    BracketLeft: 91,
    Backslash: 92,
    BracketRight: 93,
    NumpadMultiply: 106,
    NumpadAdd: 107,
    NumpadSubtract: 109,
    NumpadDecimal: 110,
    NumpadDivide: 111,
    Delete: 127,
    Insert: 155,
    Backquote: 192,
    Quote: 222,
  }),
)
const CONTROL_CHARACTERS = new Map(
  Object.entries({ Enter: '\n', Tab: '\t', Backspace: '\b', Escape: '\u001b', Delete: '\u007f' }),
)

// oxlint-disable-next-line orblab/no-inline-words -- The browser's name for those keys.
const NUMBER_PAD = 'Numpad'

type Key = Pick<KeyboardEvent, 'key' | 'code'>

export function javaKeyCode({ key, code }: Key): number | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase().charCodeAt(0)
  const [, kind, which] = /^(Key|Digit|Numpad|F)([A-Z]|\d+)$/.exec(code) ?? []
  const byPlace =
    kind === 'F' ? 111 + Number(which) : kind === NUMBER_PAD ? 96 + Number(which) : which?.charCodeAt(0)
  return CODES.get(key) ?? CODES.get(code) ?? byPlace
}

export function typedCharacter({ key }: Key): string | undefined {
  return key.length === 1 ? key : CONTROL_CHARACTERS.get(key)
}
