/** A module and all that it imports as one compressed script, in a `data:` address. See scripts/bundling.mjs. */
declare module '*?script' {
  const address: string
  export default address
}
