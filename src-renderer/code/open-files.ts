/** Brings a student's files, or a whole project folder, into the lesson. */

import { isCourseCopy } from '../../src-shared/java/course-copies.ts'
import { classesIn, classNameOf, codeOf } from '../../src-shared/java/outline.ts'
import type { SourceFile } from '../../src-shared/java/problem.ts'
import { NOT_THE_STUDENTS } from '../../src-shared/java/project-folder.ts'
import { sourceText } from '../../src-shared/java/source-text.ts'
import { LIMITS, megabytes } from '../../src-shared/lesson/limits.ts'
import { messageOf } from '../../src-shared/words/worded-error.ts'
import { currentLesson } from '../state/document/document.ts'
import { notify, reportRefusal } from '../state/notices.ts'
import { PICTURE_FILE, wholePicture } from '../state/photo.ts'
import { say } from '../../src-shared/words/say.ts'
import { changeCode, currentCode, useOpenFile } from './code-edits.ts'

const TEXT = /\.(java|txt|csv|dat|in|tsv)$/i
/** Sound is silent, and a font or a compiled class cannot be loaded. */
const NEVER_READ = /\.(wav|aiff?|au|midi?|mp3|ogg|[to]tf|class|jar)$/i
/** Half of a lesson's limit, since pictures grow by a third when they are stored. */
const MOST_BYTES = LIMITS.fileBytes / 2

interface Source extends SourceFile {
  readonly folder: string
}

/** A file that cannot be read is reported when it is opened. */
function sourcesIn(files: readonly File[]): Promise<Source[]> {
  return Promise.all(
    files
      .filter(({ name, size }) => name.endsWith('.java') && size <= MOST_BYTES)
      .map(async (file) => ({
        name: file.name,
        folder: file.webkitRelativePath.slice(0, -file.name.length),
        text: await file.text().catch(() => ''),
      })),
  )
}

/** Two packages or programs may each have a class of one name. Then the folders say which is meant, so they are kept. */
function holdsNamesakes(sources: readonly Source[]): boolean {
  const folderOf = new Map<string, string>()
  for (const { folder, ...file } of sources) {
    for (const name of [classNameOf(file), ...classesIn(file)]) {
      if ((folderOf.get(name.toLowerCase()) ?? folder) !== folder) return true
      folderOf.set(name.toLowerCase(), folder)
    }
  }
  return false
}

/** Sources, pictures and data. A game's own kind of file, such as `.lvl`, counts as data if a string in the code ends that way. */
function neededOf(files: readonly File[], sources: readonly Source[]): File[] {
  const endings = new Set(
    sources.flatMap(
      (file) =>
        codeOf(file)
          .toLowerCase()
          .match(/\.\w+(?=")/g) ?? [],
    ),
  )
  const isNamed = (name: string): boolean =>
    endings.has(/\.\w+$/.exec(name.toLowerCase())?.[0] ?? '') && !NEVER_READ.test(name)
  return files.filter(({ name }) => TEXT.test(name) || PICTURE_FILE.test(name) || isNamed(name))
}

/** A folder replaces the code that was there. Files are added to it. */
export async function openFiles(chosen: readonly File[], isFolder: boolean): Promise<void> {
  const texts = new Map(
    (isFolder ? [] : currentCode().files)
      .filter(({ text }) => text !== '')
      .map(({ name, text }) => [name, text]),
  )
  const images = new Map(Object.entries(currentLesson().images ?? {}))
  const [opened, left, shrunk]: string[][] = [[], [], []]
  let room = MOST_BYTES - [...texts.values(), ...images.values()].reduce((sum, { length }) => sum + length, 0)
  const own = chosen.filter((file) => !NOT_THE_STUDENTS.test(file.webkitRelativePath.replace(/^[^/]*\//, '')))
  const sources = isFolder ? await sourcesIn(own) : []
  const wanted = isFolder ? neededOf(own, sources) : [...chosen]
  const hasNamesakes = holdsNamesakes(sources)
  for (const file of wanted.sort(
    (a, b) =>
      Number(b.name.endsWith('.java')) - Number(a.name.endsWith('.java')) || a.name.localeCompare(b.name),
  )) {
    try {
      const picture = PICTURE_FILE.test(file.name) ? await wholePicture(file) : undefined
      const size = picture ? 0.75 * picture.address.length : file.size
      if (size > room) throw new Error(say('code.open.tooLarge', { limit: megabytes(MOST_BYTES) }))
      const bytes = picture ? new Uint8Array() : new Uint8Array(await file.arrayBuffer())
      const keepsPath = opened.includes(file.name) || (hasNamesakes && file.name.endsWith('.java'))
      const name = keepsPath ? file.webkitRelativePath || file.name : file.name
      if (picture) images.set(name, picture.address)
      else if (sourceText(bytes).includes('\0')) throw new Error(say('code.open.notText'))
      else if (!isCourseCopy({ name, text: sourceText(bytes) })) texts.set(name, sourceText(bytes))
      opened.push(name)
      if (picture?.isShrunk) shrunk.push(name)
      room -= size
    } catch (error) {
      left.push(say('code.open.leftOut', { name: file.name, reason: messageOf(error).replace(/\.$/, '') }))
    }
  }
  const more = left.length > 4 ? [say('code.open.moreLeftOut', { count: left.length - 4 })] : []
  reportRefusal(left.length > 0 ? [...left.slice(0, 4), ...more].join('\n') : undefined)
  if (opened.length === 0) return left.length > 0 ? undefined : reportRefusal(say('code.open.nothing'))
  changeCode(
    {
      files: [...texts].map(([name, text]) => ({ name, text })),
      ...(isFolder && { main: undefined, input: undefined }),
    },
    images.size > 0 ? Object.fromEntries(images) : undefined,
  )
  const first = opened.find((name) => texts.has(name))
  if (first) useOpenFile.setState({ name: first })
  const [pictures, copies] = [
    opened.filter((name) => images.has(name)),
    opened.filter((name) => !images.has(name) && !texts.has(name)),
  ]
  const news = [
    pictures.length > 0 && say('code.open.picturesReady', { count: pictures.length, first: pictures[0] }),
    shrunk.length > 0 && say('code.open.shrunk', { names: shrunk.join(', ') }),
    copies.length > 0 && say('code.open.courseCopies', { names: copies.join(', ') }),
  ]
  if (news.some(Boolean)) notify('news', news.filter(Boolean).join(' '))
}
