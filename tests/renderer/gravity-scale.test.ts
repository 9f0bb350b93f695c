import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { gAt, gravityScale, positionOf } from '../../src-renderer/panels/gravity-scale.ts'
import { readLesson } from '../../src-shared/lesson/files/read.ts'

test.each(readdirSync('assets/scenes'))(
  'in %s the G slider rises from off, through the real value',
  (file) => {
    const scale = gravityScale(readLesson(readFileSync(`assets/scenes/${file}`)).lesson)
    const values = Array.from({ length: 101 }, (_, position) => gAt(scale, position))
    expect(values[0]).toBe(0)
    expect(values).toContain(6.6743e-11)
    expect(values.map((G) => positionOf(scale, G))).toEqual([...values.keys()])
  },
)
