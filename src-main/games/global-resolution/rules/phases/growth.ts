import { CONVERSION } from '../../content/limits.ts'
import { scoreOf, TRAITS } from '../../content/stats.ts'
import type { Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import type { Decision } from '../../model/state.ts'

export function askToGrow(): Decision {
  return { kind: 'grow' }
}

export function askToConvert({ state }: Play): Decision | null {
  const player = activePlayer(state)
  return TRAITS.some((from) => scoreOf(player, from) >= CONVERSION.spends) ? { kind: 'convert' } : null
}
