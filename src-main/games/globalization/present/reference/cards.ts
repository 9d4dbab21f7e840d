import { at, sum } from '../../../../engine/lists.ts'
import type { Chapter, Entry } from '../../../../engine/reference.ts'
import { listed } from '../../../../engine/words.ts'
import {
  ASSET_CARDS,
  BANK_CARDS,
  cardName,
  PERCEIVED_VALUE_CARDS,
  type AssetCard,
  type Card,
} from '../../content/assets.ts'
import {
  BANK_PILE,
  MAX_DISASTERS,
  money,
  PERCEIVED_VALUE_MATCHED,
  PERCEIVED_VALUE_PAYS,
} from '../../content/figures.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { pairings } from '../cards.ts'
import { cardKey } from '../keys.ts'
import type { Rulings } from './rulings.ts'

const TYPE_NAMES: Record<AssetCard['type'], string> = {
  capital: 'Capital',
  action: 'Action',
  perceivedValue: 'Perceived Value',
}

function deckRows({ assetCards }: Ruleset): string[][] {
  const inPlay = assetCards.map((card) => at(ASSET_CARDS, card))
  return [...Map.groupBy(inPlay, ({ name }) => name)].map(([name, kinds]) => [
    name,
    TYPE_NAMES[at(kinds, 0).type],
    String(sum(kinds.map(({ copies }) => copies))),
  ])
}

export function assetCards(ruleset: Ruleset, rulings: Rulings): Chapter {
  const inPlay = PERCEIVED_VALUE_CARDS.filter((card) => ruleset.assetCards.includes(card))
  const perceivedValueCards = [...new Map(inPlay.map((card) => [cardKey(card), card])).values()]
  return {
    title: 'Asset cards',
    entries: [
      {
        id: 'capital',
        title: 'The Assets deck and cash',
        icon: 'capital',
        paragraphs: [
          'One deck holds three kinds of card. Capital cards are your cash. Action cards are played during your Transactions. Perceived Value cards are either spent or kept to score. You may hold any number of cards.',
        ],
        tables: [{ columns: ['Card', 'Kind', 'Copies'], rows: deckRows(ruleset) }],
        rulings: rulings(1, 2),
      },
      {
        id: 'bank',
        title: 'The Bank and the discards',
        icon: 'bank',
        paragraphs: [
          `The Bank takes payments and gives change. It starts with ${BANK_PILE} each of the ${listed(BANK_CARDS.map(cardName))} cards, face up. Used cards go to the discard pile, which becomes the next deck.`,
        ],
        rulings: rulings(3, 4),
      },
      {
        id: 'lawyer',
        title: 'Lawyer',
        icon: 'lawyer',
        paragraphs: [
          'Sue a rival. If they hold a Lawyer too, the case is dropped and both cards are discarded. If they do not, you take one card from their hand without looking.',
        ],
        rulings: ['The rulebook’s “Lawsuit” card is this one.', ...rulings(13)],
      },
      {
        id: 'disaster',
        title: 'Disaster',
        icon: 'disaster',
        paragraphs: [
          `Strike a region. Everyone with an office there draws half as many cards each turn, rounded up, for as long as the Disaster stays. The board holds at most ${MAX_DISASTERS} at once.`,
          'Or use the card to clear a Disaster from the board, and both are discarded.',
        ],
        rulings: rulings(14),
      },
      {
        id: 'broker',
        title: 'Broker',
        icon: 'broker',
        paragraphs: [
          'Take a public company into your ownership, with any factory on it. If it was you who took it public, it is free, but you must wait for a later turn.',
          'If it was a rival, you need an office in its region, and you pay the Bank its printed value.',
        ],
      },
      {
        id: 'private-auction',
        title: 'Private auction',
        icon: 'private',
        paragraphs: [
          'Instead of using an Action card for its own effect, discard it to flip the top company. If you already have an office in that company’s region, you alone may buy it, at its printed value. If you do not buy it, it goes under the deck.',
        ],
        rulings: rulings(12),
      },
      {
        id: 'perceived-value',
        title: 'Perceived Value cards',
        icon: 'synergy',
        paragraphs: [
          `Each adds ${money(PERCEIVED_VALUE_MATCHED)} to your net worth while you hold it and have the Power Combination that it names, and nothing otherwise. Or you can spend it as ${money(PERCEIVED_VALUE_PAYS)} toward a purchase or your debt.`,
        ],
        tables: [
          {
            columns: ['Card', 'Pairs with'],
            rows: perceivedValueCards.map((card) => [cardName(card), listed(pairings(card), 'or')]),
          },
        ],
        rulings: [
          'The rulebook counts six of these cards and names five, so we make two of them Patents. A combination pairs with one card at most. Its “Price Gauging” is our Price Gouging.',
          ...rulings(9),
        ],
      },
      ...perceivedValueCards.map(perceivedValueEntry),
    ],
  }
}

function perceivedValueEntry(card: Card): Entry {
  const kept = `Kept in hand, it adds ${money(PERCEIVED_VALUE_MATCHED)} to your net worth while you have ${listed(pairings(card), 'or')}.`
  const spent = `Spent, it pays ${money(PERCEIVED_VALUE_PAYS)} of a purchase or of your debt, with no change.`
  return {
    id: cardKey(card),
    title: cardName(card),
    icon: cardKey(card),
    paragraphs: [`A Perceived Value card. ${kept} ${spent}`],
  }
}
