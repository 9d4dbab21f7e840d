import { splitGraphemes } from 'unicode-segmenter/grapheme'

/** What a reader sees as single characters, with accents and flags whole. `Intl.Segmenter` is too new for guests. */
export function charactersOf(text: string): string[] {
  return [...splitGraphemes(text)]
}
