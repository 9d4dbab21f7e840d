import { RECOVERY_A_TURN } from '../../content/limits.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

export const threePointsATurn = optionalRule({
  id: 'three-points-a-turn',
  name: 'Three points a turn',
  kind: 'reading',
  text: `You may pay off ${RECOVERY_A_TURN} points a turn over all your Disasters, and not ${RECOVERY_A_TURN} on each.`,
  replaces: 21,
  amends: { recoveryInAll: RECOVERY_A_TURN },
})
