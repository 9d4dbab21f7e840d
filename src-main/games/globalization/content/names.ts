import { closest } from 'fastest-levenshtein'
import { at } from '../../../engine/lists.ts'
import { Mistake } from '../../../engine/mistake.ts'

/** Leaves only what tells names apart: not case, accents, spaces, punctuation or a leading "The". */
export function plain(name: string): string {
  const lower = name.normalize('NFKD').toLowerCase().trim()
  return lower.replace(/^the\s/, '').replace(/[^\p{L}\p{N}]/gu, '')
}

/** Where a name that someone typed stands in a list. An unknown one is a Mistake that offers the nearest. */
export function lookUp(noun: string, typed: string, names: readonly string[]): number {
  const exact = names.indexOf(typed)
  if (exact >= 0) return exact
  const keys = names.map(plain)
  const key = plain(typed)
  if (keys.includes(key)) return keys.indexOf(key)
  // Half a name is many edits from the whole, yet plainly means it.
  const containing = keys.filter((known) => key.length > 2 && known.includes(key))
  const nearest = at(names, keys.indexOf(closest(key, containing.length > 0 ? containing : keys)))
  throw new Mistake(`There is no ${noun} ${JSON.stringify(typed)}. Did you mean "${nearest}"?`)
}
