/** The part of gifenc that we use. It ships no types, and its main entry is not a module that Node can read. */
declare module 'gifenc/dist/gifenc.esm.js' {
  export interface FrameOptions {
    /** The file's colour table on the first frame; on a later one, a table for that frame alone. */
    palette?: number[][]
    first?: boolean
    /** In milliseconds. */
    delay?: number
    transparent?: boolean
    transparentIndex?: number
    dispose?: number
    /** 0 loops for ever. */
    repeat?: number
  }

  export interface Encoder {
    reset(): void
    writeHeader(): void
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void
    bytes(): Uint8Array
  }

  export function GIFEncoder(options: { auto: boolean }): Encoder
  export function quantize(
    rgba: Uint8Array,
    mostColors: number,
    options: { format: 'rgb565' | 'rgb444' },
  ): number[][]
}
