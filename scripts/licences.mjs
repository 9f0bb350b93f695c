// The licence notices of what a build really put into a bundle.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from './project.mjs'

/** The folder of the package that a module is in. A virtual module's id has a prefix before its path. */
const PACKAGE_FOLDER = /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i
const RULE = '='.repeat(80)

/** A Vite plugin that adds to `folders` each package with code, a style, a font or any other file in the bundle. */
export function noteBundled(folders) {
  return {
    name: 'note-bundled',
    generateBundle(_options, bundle) {
      for (const id of Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? [])) {
        const path = id.replaceAll('\\', '/')
        const found = PACKAGE_FOLDER.exec(path)
        if (found) folders.add(path.slice(0, found.index).replace(/^\0\w+:/, '') + found[0])
      }
    },
  }
}

/** Writes `dist/licences/TARGET.txt`, and gives the notices, Orb Lab's own first. */
export function writeNotices(target, folders) {
  const theirs = [...folders].flatMap(noticesOf).sort((a, b) => a.title.localeCompare(b.title, 'en'))
  const notices = [{ title: 'Orb Lab (MIT)', text: read(join(ROOT, 'LICENSE')) }, ...theirs]
  const path = join(ROOT, 'dist/licences', `${target}.txt`)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(
    path,
    notices.map((notice) => `${RULE}\n${notice.title}\n\n${wordsOf([notice])}\n`).join('\n'),
  )
  return notices
}

/** Puts the notices at the end of a built page, where Help finds them and a text editor shows them. */
export function withNotices(html, notices) {
  const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
  // Packages whose licences are the same to the letter share one copy.
  const items = [...new Set(notices.map(({ text }) => text))].map((text) => {
    const sharing = notices.filter((notice) => notice.text === text)
    const title = sharing.map((notice) => notice.title).join(', ')
    return `<pre title="${escaped(title)}">${escaped(wordsOf(sharing))}</pre>\n`
  })
  return html.replace('<!-- licences -->', () => `<template id="licences">\n${items.join('')}</template>`)
}

/** For notices that have the same text. */
const wordsOf = (notices) => [...notices.flatMap(({ source }) => source ?? []), notices[0].text].join('\n\n')

function noticesOf(folder) {
  const { name, version, license } = JSON.parse(read(join(folder, 'package.json')))
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file))
  if (files.length === 0) throw new Error(`${name} is bundled, and comes with no licence to pass on.`)
  // The Mozilla Public License asks that users be told where the source is.
  const source = `The source of ${name} is in the npm package of that name, version ${version}.`
  const text = files
    .sort()
    .map((file) => read(join(folder, file)))
    .join('\n\n')
  return [
    { title: `${name} ${version} (${license})`, source, text },
    ...(name === 'katex' ? [katexFonts(folder)] : []),
  ]
}

/** KaTeX's fonts are not under its licence. Each names its own, in UTF-16, and leaves out the licence's text. */
function katexFonts(folder) {
  const fonts = join(folder, 'dist/fonts')
  const claims = readdirSync(fonts)
    .filter((file) => file.endsWith('.ttf'))
    .map((file) => readFileSync(join(fonts, file), 'latin1').replaceAll('\0', ''))
    .map((bytes) => /Copyright \(c\) [\d-]+, [^]*?Reserved Font Name \w+\./.exec(bytes)[0])
  const inter = read(join(ROOT, 'node_modules/@fontsource/inter/LICENSE'))
  const openFontLicence = inter.slice(inter.indexOf('This Font Software is licensed'))
  return { title: 'KaTeX’s fonts (OFL-1.1)', text: [...new Set(claims), openFontLicence].join('\n\n') }
}

function read(path) {
  return readFileSync(path, 'utf8').replace(/\r\n?/g, '\n').trimEnd()
}
