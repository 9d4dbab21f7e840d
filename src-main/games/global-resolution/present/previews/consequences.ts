import type { Fact } from '../../../../engine/prompt.ts'
import { capitalised } from '../../../../engine/words.ts'
import type { Effect } from '../../content/effects.ts'
import { totalModifier } from '../../rules/crises/terms.ts'
import { effectsText } from '../words.ts'
import type { Consequences, Draft } from './draft.ts'
import { lowestTraitFact, ownScores } from './facts.ts'
import type { Roll } from './odds.ts'
import { trial, waysToFall } from './trial.ts'

/** Effects whose result is known beforehand, and so is shown as a score. */
const CERTAIN: Effect['type'][] = ['change', 'chosenTrait', 'steal', 'concession', 'roll']

/** For a move that changes only the player's own traits. */
export function traitsAfter({ game, view, action }: Draft): Consequences {
  const changes = trial(game, view, action)
  return { facts: [...ownScores(view, 'Your traits', changes), lowestTraitFact(view, [changes])] }
}

export function lowestTraitAfter({ game, view, action }: Draft, roll?: Roll): Fact {
  if (roll?.rolls !== 1) {
    const pending = view.decision?.kind === 'disaster' ? ' before toll' : ''
    const label = `Lowest trait${roll ? ' before rolls' : pending}`
    return lowestTraitFact(view, [trial(game, view, action)], label)
  }
  const ways = waysToFall(roll.table, totalModifier(roll.modifiers))
  return lowestTraitFact(
    view,
    ways.map((faces) => trial(game, view, action, faces)),
  )
}

export function uncertain(label: string, effects: readonly Effect[]): Fact[] {
  const rest = effects.flatMap(uncertainPart)
  return rest.length > 0 ? [{ label, value: capitalised(effectsText(rest)) }] : []
}

function uncertainPart(effect: Effect): Effect[] {
  if (effect.type !== 'target') return CERTAIN.includes(effect.type) ? [] : [effect]
  const effects = effect.effects.flatMap(uncertainPart)
  return effects.length > 0 ? [{ ...effect, effects }] : []
}
