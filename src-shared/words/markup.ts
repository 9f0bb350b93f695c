/** Text that stays text in HTML or XML, between tags or in an attribute with double quotes. */
export function escapedForMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
}
