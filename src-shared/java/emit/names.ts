/**
 * All that passes from a sketch's text into JavaScript passes through here. Every name gets a prefix and keeps only
 * letters and digits, and every literal is escaped, so generated code can reach nothing that the checker did not resolve.
 */

import { selectorOf } from '../resolve/inheritance.ts'
import type { ClassSymbol, Constant, Field, Local, Method, Type } from '../resolve/symbols.ts'
import { BOOLEAN, LONG } from '../resolve/types.ts'

function mangled(name: string): string {
  return name.replace(/[^A-Za-z\d ]/g, (letter) => `$${letter.charCodeAt(0)}$`).replaceAll(' ', '_')
}

export const localName = ({ name, id }: Local): string => `v_${mangled(name)}_${id}`
export const fieldName = ({ name, owner }: Field): string => `f_${mangled(name)}_${owner.facts.id}`
export const selectorName = (selector: string): string => `m_${mangled(selector)}`
export const methodName = (method: Method): string => selectorName(selectorOf(method))
export const className = ({ facts }: ClassSymbol): string => `C${facts.id}`
export const staticsName = ({ facts }: ClassSymbol): string => `S${facts.id}`
export const outerName = ({ facts }: ClassSymbol): string => `outer${facts.id}`
export const environmentName = ({ facts }: ClassSymbol): string => `environment${facts.id}`

/** The name in Java of a field in the translation. */
export function javaNameOf(field: string): string {
  return field
    .replace(/^f_|_\d+$/g, '')
    .replace(/\$(\d+)\$/g, (_, code: string) => String.fromCharCode(Number(code)))
}

export function literal(value: Constant | null): string {
  if (typeof value === 'string')
    return `"${value.replace(/[^ !#-[\]-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`)}"`
  const text = Object.is(value, -0) ? '-0' : `${value}${typeof value === 'bigint' ? 'n' : ''}`
  return text.startsWith('-') ? `(${text})` : text
}

/** What a field or an element holds until it is given a value. */
export function zeroOf(type: Type): string {
  return type.kind !== 'primitive' ? 'null' : type === BOOLEAN ? 'false' : type === LONG ? '0n' : '0'
}
