import { shuffle, type Chance } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, best, sum } from '../../../engine/lists.ts'
import { ASSET_CARDS, cashValue, gather, spread, type Card, type Cards } from '../content/assets.ts'
import { PERCEIVED_VALUE_PAYS } from '../content/figures.ts'
import { stateFrom } from './clone.ts'
import { credit, expenses } from './finances.ts'
import type { Ruleset } from './ruleset.ts'
import type { State } from './state.ts'
import { unseenAssets, unseenCompanies } from './unseen.ts'
import type { View } from './view.ts'

/** The true deal always fits, so only a damaged game could use these up. */
const MOST_DEALS = 1000

export function imagine(ruleset: Ruleset, view: View, chance: Chance): State {
  const { deck, hands } = dealPledgers(ruleset, view, pledgesOf(ruleset, view), chance)
  return stateFrom(view, {
    hands: view.players.map(
      ({ handSize }, seat) => hands[seat] ?? gather(deck.splice(0, handSize), ruleset.box),
    ),
    assetDeck: deck,
    unseenCompanies: shuffle(unseenCompanies(ruleset, view), chance),
  })
}

/** A sum that a hand is known to cover. */
interface Pledge {
  seat: Seat
  amount: number
  pays: (card: Card) => number
}

function towardPurchase(card: Card): number {
  return at(ASSET_CARDS, card).type === 'perceivedValue' ? PERCEIVED_VALUE_PAYS : cashValue(card)
}

function pledgesOf(ruleset: Ruleset, view: View): Pledge[] {
  const { stage, turn } = view
  const pledge = (seat: Seat, price: number, pays: Pledge['pays']) => ({
    seat,
    amount: price - credit(ruleset, view, seat),
    pays,
  })
  if (stage.name === 'expenses') return [pledge(turn.seat, expenses(ruleset, view, turn.seat), cashValue)]
  if (stage.name === 'paying') return [pledge(stage.winner, stage.price, towardPurchase)]
  if (stage.name === 'bidding' && stage.high)
    return [pledge(stage.high.seat, stage.high.amount, towardPurchase)]
  if (stage.name === 'appeal')
    return stage.pledges.flatMap((amount, seat) => (amount > 0 ? [{ seat, amount, pays: cashValue }] : []))
  return []
}

/** Those who are known to be able to pay are dealt first. If one takes cards that another needs, all are dealt again. */
function dealPledgers(
  ruleset: Ruleset,

  view: View,
  pledges: Pledge[],
  chance: Chance,
): { deck: Card[]; hands: (Cards | undefined)[] } {
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const deck = shuffle(spread(unseenAssets(ruleset, view)), chance)
    const hands = view.players.map(({ hand }) => hand?.slice())
    const fits = shuffle(pledges, chance).every((pledge) => {
      if (hands[pledge.seat]) return true
      const hand = dealSolvent(deck, at(view.players, pledge.seat).handSize, pledge, chance)
      if (hand) hands[pledge.seat] = gather(hand, ruleset.box)
      return hand !== undefined
    })
    if (fits) return { deck, hands }
  }
  throw new RangeError('No deal of the unseen cards covers what has been promised.')
}

/** Deals a hand, then trades its poorest card for a better one until it covers the pledge, if it ever can. */
function dealSolvent(
  deck: Card[],
  size: number,
  { amount, pays }: Pledge,
  chance: Chance,
): Card[] | undefined {
  const hand = deck.splice(0, size)
  while (sum(hand.map(pays)) < amount) {
    const poorest = best(hand, (card) => -pays(card))
    const better = deck.findIndex((card) => pays(card) > pays(poorest))
    if (better < 0) return undefined
    hand[hand.indexOf(poorest)] = at(deck, better)
    deck[better] = poorest
    shuffle(deck, chance)
  }
  return hand
}
