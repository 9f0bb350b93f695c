/** The bundled font, as bytes, so that the page and the clip's worker load the very same faces with no request. */

export interface FontFile {
  readonly weight: string
  readonly unicodeRange: string
  readonly bytes: Uint8Array<ArrayBuffer>
}

export async function loadFonts(set: FontFaceSet, files: readonly FontFile[]): Promise<void> {
  const faces = files.map(({ bytes, ...descriptors }) => new FontFace('Inter', bytes, descriptors))
  for (const face of faces) set.add(face)
  await Promise.all(faces.map((face) => face.load()))
}
