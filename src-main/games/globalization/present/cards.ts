import { at } from '../../../engine/lists.ts'
import { listed } from '../../../engine/words.ts'
import {
  ASSET_CARDS,
  BROKER,
  CAPITAL_CARDS,
  count,
  DISASTER,
  holds,
  LAWYER,
  type Card,
  type Cards,
} from '../content/assets.ts'
import { COMBINATIONS } from '../content/combinations.ts'
import { money, PERCEIVED_VALUE_MATCHED, PERCEIVED_VALUE_PAYS } from '../content/figures.ts'
import type { Stack } from './board-types.ts'
import { cardKey, targetOf } from './keys.ts'

const ACTION_TEXT: Record<Card, string> = {
  [LAWYER]: 'Sue a rival, or defend a suit',
  [DISASTER]: 'Strike a region, or clear one',
  [BROKER]: 'Take over a public company',
}

const DISPLAY_ORDER = [...new Set([...CAPITAL_CARDS, ...ASSET_CARDS.keys()])]

/** The names of the Power Combinations that a Perceived Value card pairs with. */
export function pairings(card: Card): string[] {
  return Object.values(COMBINATIONS)
    .filter(({ cards }) => cards.some((other) => other === card))
    .map(({ name }) => name)
}

function cardText(card: Card, matched: boolean): string {
  if (at(ASSET_CARDS, card).type !== 'perceivedValue') return ACTION_TEXT[card] ?? 'Cash'
  const spent = money(PERCEIVED_VALUE_PAYS)
  if (matched) return `Scoring ${money(PERCEIVED_VALUE_MATCHED)}. Spent, it pays ${spent}`
  const combinations = pairings(card).map((name) => name.replace('Power of ', ''))
  return `${money(PERCEIVED_VALUE_MATCHED)} with ${listed(combinations, 'or')}, or ${spent} now`
}

export function stacksOf(cards: Readonly<Cards>, matched: readonly Card[] = []): Stack[] {
  return DISPLAY_ORDER.filter((card) => holds(cards, card)).map((card) => {
    const { name, type } = at(ASSET_CARDS, card)
    return {
      name,
      target: targetOf.card(card),
      entry: cardKey(card),
      icon: cardKey(card),
      capital: type === 'capital',
      count: count(cards, card),
      text: cardText(card, matched.includes(card)),
      matched: matched.includes(card),
    }
  })
}
