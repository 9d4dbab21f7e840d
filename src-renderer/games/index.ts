import type { Skin } from './skin.ts'

const found = import.meta.glob<Skin>('./*/index.ts', { eager: true, import: 'skin' })

/** A game's skin is the one in the folder that bears its id. */
export function skinOf(game: string): Skin | undefined {
  return found[`./${game}/index.ts`]
}
