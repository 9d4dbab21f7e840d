import { listed } from '../../../engine/words.ts'
import { developmentCard, type Development, type DevelopmentId } from './developments.ts'
import type { Cost, Effect } from './effects.ts'
import { CRISES_FORESEEN } from './limits.ts'
import { STAT_NAMES, TRAITS, type Stat } from './stats.ts'
import { TABLES } from './tables.ts'

/** Such as "+2 ECO" or "−1 SOC". */
export function changeText(by: number, stat: Stat): string {
  return `${by < 0 ? '−' : '+'}${Math.abs(by)} ${STAT_NAMES[stat].short}`
}

/** Such as "3 ECO". */
export function costText({ amount, stat }: Cost): string {
  return `${amount} ${STAT_NAMES[stat].short}`
}

export function effectText(effect: Effect): string {
  switch (effect.type) {
    case 'change':
      return changeText(effect.by, effect.stat)
    case 'prestigeDice':
      return `${effect.sign < 0 ? '−' : '+'}${effect.dice}D6 PP`
    case 'chosenTrait':
      if (effect.among.length === TRAITS.length) return `+${effect.by} to any trait`
      return effect.among.map((trait) => changeText(effect.by, trait)).join(' or ')
    case 'spoils':
      return '+X SOC (ECO after a military success)'
    case 'concession':
      return '−X SOC'
    case 'roll':
      return `roll on the ${TABLES[effect.table].name} table`
    case 'steal':
      return `steal ${costText(effect)} from a rival`
    case 'target':
      return `one rival ${effect.effects.map(effectText).join(' and ')}`
    case 'allOthers':
      return `every rival ${effect.effects.map(effectText).join(' and ')}`
    case 'draw':
      return 'draw a card'
    case 'extraPlay':
      return 'play an extra card'
    case 'extraCrisis':
      return 'flip an extra crisis'
    case 'look':
      return `see the next ${CRISES_FORESEEN} crises`
  }
}

/** A card's costs and then its effects, a phrase for each. */
export function developmentPhrases({ cost, discards, effects }: Development): string[] {
  const phrases = effects.map(effectText)
  if (discards) phrases.unshift('discard a card')
  if (cost) phrases.unshift(changeText(-cost.amount, cost.stat))
  return phrases
}

export function cardNames(cards: readonly DevelopmentId[]): string {
  return listed(cards.map((card) => developmentCard(card).name)) || 'nothing'
}
