// Every page, worker and Node has this, though the language itself does not.
declare function atob(base64: string): string

/** The bytes in a base64 `data:` address. */
export function bytesOf(address: string): Uint8Array<ArrayBuffer> {
  const letters = atob(address.slice(address.indexOf(',') + 1))
  const bytes = new Uint8Array(letters.length)
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i)
  return bytes
}
