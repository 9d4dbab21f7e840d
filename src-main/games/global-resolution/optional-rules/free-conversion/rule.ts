import { CONVERSION } from '../../content/limits.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

export const freeConversion = optionalRule({
  id: 'free-conversion',
  name: 'Free conversion',
  kind: 'reading',
  text: `You may convert as often as you like in a turn, at ${CONVERSION.spends} points for ${CONVERSION.gains} each time.`,
  replaces: 9,
  amends: { convertsAgain: true },
})
