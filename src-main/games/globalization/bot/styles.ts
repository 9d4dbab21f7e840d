import type { StyleId } from '../content/styles.ts'
import type { Likings, Weights } from './weights.ts'

const LIKINGS: Record<StyleId, Likings> = {
  raider: { sue: 20, placeDisaster: 20 },
  builder: { buildFactory: 20 },
  financier: { goPublic: 20, broker: 20 },
  monopolist: { bid: 20 },
}

/** A level's opinions, as a bot of this style holds them. */
export function styled(style: string | undefined, weights: Weights): { weights: Weights; likings: Likings } {
  return { weights, likings: style === undefined ? {} : LIKINGS[style as StyleId] }
}
