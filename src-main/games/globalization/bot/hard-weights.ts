import type { Ruleset } from '../model/ruleset.ts'
import crowd from './fitted/hard-crowd.json' with { type: 'json' }
import duel from './fitted/hard-duel.json' with { type: 'json' }
import type { Weights } from './weights.ts'

/** Spoiling a rival wins a duel, but in a crowd it only helps the others. So each has weights of its own. */
export function hardWeights({ seats }: Ruleset): Weights {
  return seats === 2 ? duel : crowd
}
