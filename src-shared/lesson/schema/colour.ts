import NAMED from 'color-name'

/** A colour as `#rrggbb`, from that, from `#rgb` or from a CSS name such as `teal`. */
export function hexColour(text: string): string | undefined {
  const colour = text.trim().toLowerCase()
  if (/^#[0-9a-f]{6}$/.test(colour)) return colour
  if (/^#[0-9a-f]{3}$/.test(colour)) return colour.replace(/\w/g, '$&$&')
  if (!Object.hasOwn(NAMED, colour)) return undefined
  const levels = NAMED[colour as keyof typeof NAMED]
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`
}
