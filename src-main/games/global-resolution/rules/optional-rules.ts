import { balancedStart } from '../optional-rules/balanced-start/rule.ts'
import { freeConversion } from '../optional-rules/free-conversion/rule.ts'
import { longGame } from '../optional-rules/long-game/rule.ts'
import { minusesAreLosses } from '../optional-rules/minuses-are-losses/rule.ts'
import { shortGame } from '../optional-rules/short-game/rule.ts'
import { threePointsATurn } from '../optional-rules/three-points-a-turn/rule.ts'
import type { Definition } from './optional-rule.ts'

/** In the order in which they are shown. */
export const OPTIONAL_RULES: readonly Definition[] = [
  balancedStart,
  shortGame,
  longGame,
  freeConversion,
  minusesAreLosses,
  threePointsATurn,
]
