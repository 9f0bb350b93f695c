// The gallery as data for the page: each file compressed, beside its card's words and pictures.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { deflateRawSync } from 'node:zlib'
import { build } from 'vite'
import { ROOT } from './project.mjs'

const ASSETS = join(ROOT, 'assets')
const CACHE = join(ROOT, 'node_modules/.cache/orblab-cards')
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 16)

/** The painter and the engine, as one module for Node. Its file is named by its contents. */
async function painterFile() {
  const { output } = await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: join(ROOT, 'src-main/drawing/card-pictures.ts'),
      write: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
      assetsInlineLimit: () => true,
    },
  })
  mkdirSync(CACHE, { recursive: true })
  const path = join(CACHE, `${hashOf(output[0].code)}.mjs`)
  writeFileSync(path, output[0].code)
  return path
}

/** Pictures are kept between builds, since making one may mean playing its scene. */
async function picturesOf(bytes, painter) {
  const kept = `${painter}.${hashOf(bytes)}.json`
  if (!existsSync(kept)) {
    const { cardPictures } = await import(pathToFileURL(painter).href)
    writeFileSync(kept, JSON.stringify(await cardPictures(bytes)))
  }
  return JSON.parse(readFileSync(kept, 'utf8'))
}

/** In the order of `assets/course.json`. A file that is not listed there comes last. */
export async function galleryJson() {
  const course = JSON.parse(readFileSync(join(ASSETS, 'course.json'), 'utf8'))
  const paths = ['lessons', 'scenes'].flatMap((folder) =>
    readdirSync(join(ASSETS, folder)).map((name) => `${folder}/${name.replace('.orblab', '')}`),
  )
  const painter = await painterFile()
  const entries = []
  for (const path of new Set([...Object.keys(course).filter((each) => paths.includes(each)), ...paths])) {
    const bytes = readFileSync(join(ASSETS, `${path}.orblab`))
    const { title, description, topic, notes, steps, language, translations = {} } = JSON.parse(bytes)
    const onCard = [title, description, notes?.aim, notes?.misconception].join('\n').split('\n')
    const ofCard = Object.entries(translations).map(([tag, table]) => [
      tag,
      Object.fromEntries(onCard.map((text) => [text.trim(), table[text.trim()]])),
    ])
    entries.push({
      shelf: steps ? 'lessons' : 'scenes',
      ...course[path],
      title,
      description,
      topic,
      notes: notes && { ...notes, tips: undefined },
      ...(ofCard.length > 0 && { language, translations: Object.fromEntries(ofCard) }),
      hasChallenge: steps?.some((step) => step.challenge),
      pictures: await picturesOf(bytes, painter),
      packed: deflateRawSync(bytes, { level: 9 }).toString('base64'),
    })
  }
  // Like the scripts, it is kept to ASCII, which the browser reads faster.
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(entries).replace(/<|[^ -~]/g, escaped)
}
