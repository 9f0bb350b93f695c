/** A file, compressed, as a base64 `data:` address. See scripts/bundling.mjs. */
declare module '*?gzip' {
  const address: string
  export default address
}

declare module '*.java?raw' {
  const text: string
  export default text
}
