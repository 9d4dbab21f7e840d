import { sum } from '../../../engine/lists.ts'
import { developmentCard, type DevelopmentId } from '../content/developments.ts'
import type { Effect } from '../content/effects.ts'
import type { Stat } from '../content/stats.ts'
import { MEAN_D6 } from './effects.ts'
import type { Outlook } from './outlook.ts'

/** Each further trait that a card can go to adds this share, since one of them is likelier to be weak. */
const CHOICE = 0.1
/** Levels: a roll on the Tech table, and the card that must be discarded to play another. */
const ROLL = 1.6
const DISCARD = 0.3

/** What a card is worth to a nation whose needs are not yet known. */
export function sizeOf(outlook: Outlook, card: DevelopmentId): number {
  const { cost, discards, effects } = developmentCard(card)
  const price = (cost ? cost.amount * levelsOf(outlook, cost.stat) : 0) + (discards ? DISCARD : 0)
  return sum(effects.map((effect) => effectSize(outlook, effect))) - price * outlook.level
}

function levelsOf({ weights }: Outlook, stat: Stat): number {
  return stat === 'economy' ? 1 + weights.economyCard : 1
}

function effectSize(outlook: Outlook, effect: Effect): number {
  const { weights, level } = outlook
  switch (effect.type) {
    case 'change':
      return effect.by * level * levelsOf(outlook, effect.stat)
    case 'chosenTrait':
      return effect.by * level * (1 + CHOICE * (effect.among.length - 1))
    case 'steal':
      return effect.amount * level * (1 + weights.rivalry / (outlook.view.players.length - 1))
    case 'prestigeDice':
      return effect.sign * effect.dice * MEAN_D6
    case 'roll':
      return ROLL * level
    case 'draw':
      return weights.draw * level
    case 'extraPlay':
      return weights.extraPlay * level
    case 'target':
    case 'allOthers': {
      const share = effect.type === 'target' ? 1 / (outlook.view.players.length - 1) ** 2 : 1
      return -weights.rivalry * share * sum(effect.effects.map((theirs) => effectSize(outlook, theirs)))
    }
    default:
      return 0
  }
}
