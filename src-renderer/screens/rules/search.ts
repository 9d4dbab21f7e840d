import type { Chapter, Entry } from '../../../src-main/engine/reference.ts'

/** British endings, and the American ones that they are searched as. */
const spellings: [RegExp, string][] = [
  [/(?<=\p{L}{3})is(?=e|ing|at|ab)/gu, 'iz'],
  [/(?<=\p{L}{3})our/gu, 'or'],
  [/(?<=def|off)enc/g, 'ens'],
  [/programme/g, 'program'],
]

/** Without case, accents or punctuation, and in one spelling. */
function fold(text: string): string {
  const plain = text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}$]+/gu, ' ')
  return spellings.reduce((spelt, [british, american]) => spelt.replace(british, american), plain).trim()
}

/** What a word's singular and plural both begin with, or the part of it that has been typed in either spelling. */
function stem(word: string): string {
  return word.replace(/(?<=\p{L}{3})(ies|y|is|es|s)$|(?<=\p{L}{3}o)u$|(?<=program)m$/u, '')
}

function namesOf({ title, terms = [] }: Entry): string[] {
  return [title, ...terms].map(fold)
}

function textOf(
  { title, terms = [], paragraphs, tables = [], rulings = [] }: Entry,
  chapter: string,
): string {
  const cells = tables.flatMap(({ caption = '', columns, rows }) => [caption, ...columns, ...rows.flat()])
  return fold([title, ...terms, ...paragraphs, ...cells, ...rulings, chapter].join(' '))
}

/**
 * The entries that hold every word of the query. First come those of that very name, then those with the
 * words in a name, then those with the whole phrase.
 */
export function search(chapters: readonly Chapter[], query: string): Entry[] {
  const phrase = fold(query)
  const stems = phrase.split(' ').map(stem)
  const holdsAll = (text: string) => stems.every((word) => text.includes(word))
  const ranked = chapters
    .flatMap(({ title, entries }) => entries.map((entry) => ({ entry, text: textOf(entry, title) })))
    .flatMap(({ entry, text }) => {
      const names = namesOf(entry)
      const tests = [names.includes(phrase), names.some(holdsAll), text.includes(phrase), holdsAll(text)]
      return tests.includes(true) ? [{ entry, rank: tests.indexOf(true) }] : []
    })
  return phrase ? ranked.sort((one, other) => one.rank - other.rank).map(({ entry }) => entry) : []
}
