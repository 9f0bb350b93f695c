/** The kinds of value that a lesson file is made of. Each `error` says what is expected. */

import { z } from 'zod'
import { LARGEST_NUMBER, SMALLEST_SIZE } from '../limits.ts'

// The page's content security policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true })

export function between(least: number, most: number): z.ZodNumber {
  const error = `a number from ${least} to ${most}`
  // Adding zero turns -0, which JSON cannot write, into 0.
  return z
    .number('a number')
    .min(least, error)
    .max(most, error)
    .overwrite((value) => value + 0)
}

export function oneOf<const Word extends string>(...words: Word[]): z.ZodEnum<{ [Key in Word]: Key }> {
  return z.enum(words, `one of ${words.map((word) => `"${word}"`).join(', ')}`)
}

export function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape, 'keys and values inside { }')
}

export const number = between(-LARGEST_NUMBER, LARGEST_NUMBER)
export const notNegative = between(0, LARGEST_NUMBER)
export const positive = z
  .number('a number above 0')
  .positive('a number above 0')
  .min(SMALLEST_SIZE, `a number no smaller than ${SMALLEST_SIZE}`)
  .max(LARGEST_NUMBER, `a number no larger than ${LARGEST_NUMBER}`)
export const mass = number.refine(
  (value) => value === 0 || Math.abs(value) >= SMALLEST_SIZE,
  `a number no smaller than ${SMALLEST_SIZE}`,
)
export const flag = z.boolean('true or false')
export const text = z.string('text in "double quotes"')
