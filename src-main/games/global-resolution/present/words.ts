import { capitalised, listed } from '../../../engine/words.ts'
import { strategicValue, type CrisisId } from '../content/crises.ts'
import { developmentCard, type DevelopmentId } from '../content/developments.ts'
import type { Effect } from '../content/effects.ts'
import { CRISES_FORESEEN, REFORM_DISCOUNT } from '../content/limits.ts'
import type { Row, WarBinding } from '../content/rows.ts'
import { STAT_NAMES, type Stat } from '../content/stats.ts'
import { cardNames, changeText, developmentPhrases, effectText } from '../content/text.ts'

/** The war that an effect is read for, so that its X can be given as a figure. */
export interface WarAtHand {
  card: CrisisId
  won: boolean
}

export const BINDING_WORDS: Record<WarBinding, string | null> = {
  any: null,
  war: 'must fight',
  diplomacy: 'diplomacy',
  warOrAppease: 'fight or appease',
}

export function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`
}

export function statTitle(stat: Stat): string {
  return `${STAT_NAMES[stat].full} (${STAT_NAMES[stat].short})`
}

export function developmentText(card: DevelopmentId): string {
  return capitalised(developmentPhrases(developmentCard(card)).join(', '))
}

/** Keeps a line from breaking between a figure and its trait. */
export function unbroken(text: string): string {
  return text.replaceAll(/(?<=\d) (?=[A-Z])/g, '\u00a0')
}

export function effectsText(effects: readonly Effect[], war?: WarAtHand): string {
  return effects.map((effect) => effectFor(effect, war)).join(', ')
}

/** All that a table's row does. */
export function rowText(row: Row, war?: WarAtHand): string {
  return [effectsText(row.effects, war), ...sequels(row)].filter(Boolean).join(', ')
}

/** What a row does besides changing scores. */
export function sequels(row: Row): string[] {
  const phrases = []
  const binding = row.next && BINDING_WORDS[row.next]
  if (row.discards) phrases.push('discard a card')
  if (binding) phrases.push(row.bonus ? `then ${binding} at +${row.bonus}` : `then ${binding}`)
  else if (row.bonus) phrases.push(`next roll +${row.bonus}`)
  if (row.shortens) phrases.push('1D6 turns shorter')
  if (row.reforms) phrases.push(`your next one ${REFORM_DISCOUNT} turns shorter`)
  if (row.ends) phrases.push('it ends')
  return phrases
}

function effectFor(effect: Effect, war?: WarAtHand): string {
  if (war && effect.type === 'spoils')
    return changeText(strategicValue(war.card), war.won ? 'economy' : 'social')
  if (war && effect.type === 'concession') return changeText(-strategicValue(war.card), 'social')
  return effectText(effect)
}

/** What a look at the Crisis deck shows, with so many cards left in it. */
export function lookText(left: number): string {
  const count = Math.min(CRISES_FORESEEN, left)
  if (count === 0) return 'no crisis is left to see'
  return count === 1 ? 'see the next crisis' : `see the next ${count} crises`
}

/** A longer list would crowd a hint. */
const MOST_NAMED = 4

export function fewCardNames(cards: readonly DevelopmentId[]): string {
  if (cards.length <= MOST_NAMED) return cardNames(cards)
  const named = cards.slice(0, MOST_NAMED - 1).map((card) => developmentCard(card).name)
  return listed([...named, `${cards.length - named.length} more cards`])
}
