import type { Chapter, Entry } from '../../../src-main/engine/reference.ts'

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
}

function wordsOf({ title, paragraphs, tables = [], rulings = [] }: Entry): string {
  const cells = tables.flatMap(({ caption = '', columns, rows }) => [caption, ...columns, ...rows.flat()])
  return fold([title, ...paragraphs, ...cells, ...rulings].join(' '))
}

/** The entries that hold every word of the query: an exact title first, then other titles, then the rest. */
export function search(chapters: readonly Chapter[], query: string): Entry[] {
  const words = fold(query).trim().split(/\s+/)
  const holdsAll = (text: string) => words.every((word) => text.includes(word))
  const rank = ({ title }: Entry) => (fold(title) === words.join(' ') ? 0 : holdsAll(fold(title)) ? 1 : 2)
  return chapters
    .flatMap(({ entries }) => entries)
    .filter((entry) => holdsAll(wordsOf(entry)))
    .sort((one, other) => rank(one) - rank(other))
}
