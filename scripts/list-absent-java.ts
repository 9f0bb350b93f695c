// Asks a real JDK (17) for the names that it has and the Java library lacks, so that good Java is not taken for a slip.
// npx tsx scripts/list-absent-java.ts
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { runnerImport } from 'vite'

/** The packages whose classes students use without naming them in an import. */
const PACKAGES = ['java.lang', 'java.util', 'java.io', 'java.awt', 'javax.swing']

const load = async <Module>(file: string): Promise<Module> =>
  (await runnerImport<Module>(`./src-shared/java/library/${file}`)).module
const { libraryClasses, libraryNamed } =
  await load<typeof import('../src-shared/java/library/catalogue.ts')>('catalogue.ts')
const ours = libraryClasses()

/** Each line of the answer is a class or a package, and then its names. */
function ask(question: 'members' | 'classes', subjects: readonly string[]): string[][] {
  const answer = execFileSync('java', ['scripts/JdkNames.java', question, ...subjects], { encoding: 'utf8' })
  return answer
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '))
}

function lacking(lines: string[][], has: (subject: string, name: string) => boolean): Record<string, string> {
  const lists = lines.map(([subject, ...names]) => [
    subject,
    names.filter((name) => !has(subject, name)).join(' '),
  ])
  return Object.fromEntries(lists.filter(([, names]) => names))
}

/** Whether our class declares or inherits it. */
function hasMember(type: string, name: string): boolean {
  const member = new RegExp(`^ {4}(?:\\w[^=(\\n]* ${name}(?:\\(|;|,| =)| {4}${name} =)`, 'm')
  const { text } = ours.get(type)!
  const parents = /(?:extends|implements) [^{\n]*(?=\{)/.exec(text.split('\n')[0])?.[0].match(/\w+/g) ?? []
  const others = parents
    .flatMap((parent) => libraryNamed(parent).slice(0, 1))
    .filter((other) => other !== type)
  return member.test(text) || others.some((parent) => hasMember(parent, name))
}

const types = [...ours.keys()].filter((name) => name.startsWith('java'))
const absent = {
  classes: lacking(ask('classes', PACKAGES), (home, name) => ours.has(`${home}.${name}`)),
  members: lacking(ask('members', types), hasMember),
}
writeFileSync('src-shared/java/library/absent.json', `${JSON.stringify(absent, null, 2)}\n`)
