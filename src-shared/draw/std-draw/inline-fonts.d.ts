/** The bundler turns such an import into a base-64 `data:` address. */
declare module '*.woff2?inline' {
  const address: string
  export default address
}
