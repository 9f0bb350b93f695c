import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const notices = (target: string) => readFileSync(`dist/licences/${target}.txt`, 'utf8')
const packagesIn = (text: string) => [...text.matchAll(/^=+\n(\S+) \d\S* \(/gm)].map(([, name]) => name)

test('each library that the source imports has its notice in the page', () => {
  const imports = ['src-renderer', 'src-shared'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8')),
  )
  const names = [
    ...imports.join('\n').matchAll(/^(?:import|\}) (?!type)[^'\n]*'((?:@[\w-]+\/)?\w[\w-]*)[/']/gm),
  ]
  // One is in a worker alone, one is WebAssembly in a compressed worker, and one is a font.
  const wanted = new Set(names.map(([, name]) => name))
  expect([...wanted]).toEqual(expect.arrayContaining(['mediabunny', 'tree-sitter-java', '@fontsource/inter']))
  // The source never imports these: its libraries do.
  for (const name of ['scheduler', 'style-mod']) wanted.add(name)
  expect(packagesIn(notices('web'))).toEqual(expect.arrayContaining([...wanted]))
  expect(notices('web')).toMatch(/Reserved Font Name KaTeX_Main\.[^]*SIL OPEN FONT LICENSE Version 1\.1/)
  expect(readFileSync('dist/web/index.html', 'utf8')).toContain('Reserved Font Name KaTeX_Main.')
})

test('a bundle’s notices name what is in it, and nothing else', () => {
  for (const [target, file] of [
    ['main', 'main.js'],
    ['cli', 'orblab.js'],
    ['lib', 'index.js'],
  ]) {
    // The bundler heads each module with its path.
    const regions = readFileSync(`dist/${target}/${file}`, 'utf8').matchAll(
      /^\/\/.*node_modules\/((?:@[^/]+\/)?[^/]+)/gm,
    )
    expect(new Set(packagesIn(notices(target)))).toEqual(new Set([...regions].map(([, name]) => name)))
  }
  // Help shows the page's notices alone.
  expect(packagesIn(notices('web'))).toEqual(
    expect.arrayContaining(packagesIn(notices('main') + notices('preload'))),
  )
})
