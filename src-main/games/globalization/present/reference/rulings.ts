import { at } from '../../../../engine/lists.ts'
import { listed } from '../../../../engine/words.ts'
import { MONOPOLIES } from '../../content/combinations.ts'
import { BANK_PILE, KNOCK_BONUS, money, PERCEIVED_VALUE_PAYS, REVENUE_CAP } from '../../content/figures.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { WARNING_ROUNDS } from '../progress.ts'
import { otherReadings } from './optional-rules.ts'

/** Picks rulings by their numbers, for an entry to quote. */
export type Rulings = (...numbers: number[]) => string[]

export function rulingsOf(ruleset: Ruleset): Rulings {
  const all = [...MONEY, ...AUCTIONS_AND_CARDS, ...NET_WORTH, ...theEnd(ruleset)]
  return (...numbers) =>
    numbers.map((number) => [`${number}.`, at(all, number - 1), ...otherReadings(ruleset, number)].join(' '))
}

const MONEY = [
  'Only you see which cards you hold. Everyone sees how many you hold, what you owe, the Bank, the discards and the board. There is no trading between players.',
  `Worldstage chooses your Capital cards for you, overpaying as little as it can and then using as few as it can, and your change comes in as few cards as possible. What you pay tops up the Bank’s piles to ${BANK_PILE}. Anything more goes to the discards, along with used Action and Perceived Value cards. Change is taken from the Bank first and the discards second.`,
  'If someone must draw from an empty deck, the discards first top up the Bank, and what is left of them is shuffled into a new deck.',
  'The Bank can always pay. It prints extra Capital cards for change that it lacks, and an extra $5M card for each draw that neither the deck nor the discards can supply. For as long as extras of some value are about, each card of that value that is discarded is put away for good.',
  'Your debt is simply a figure, and you may repay any part of it. There is no limit to the supply of Debt cards, factories or markers.',
  'Borrowing never puts cards in your hand. A loan meets some or all of a payment at the moment that you make it, expenses included, and you may take one even if you have the cash. You cannot borrow to repay debt. After a loan, your debt may not exceed the hard assets that you had before the purchase.',
  'Debt passes that limit in two ways only: through interest, and through expenses greater than your cash and remaining credit together. Over the limit you can still pay cash for things and take a company public. Nobody goes bankrupt.',
  'You roll for interest once a turn, and only if you were in debt as your Transactions closed.',
  `A Perceived Value card is good for ${money(PERCEIVED_VALUE_PAYS)} of debt or of the price of a company, office or factory, and gets no change. It is no good for expenses. Worldstage spends one only when you pick it.`,
]

const AUCTIONS_AND_CARDS = [
  'Everyone sees the flipped companies. Those not chosen go under the deck in the order that they came up, and an unsold one follows them. The board lays the deck out in order, with every card that the table has seen face up. If fewer than three remain, those are flipped. Once the deck is gone there are no more auctions, public or private.',
  'Bids are called aloud, clockwise from the player whose turn it is, by those with an office in the region. The first is at least the company’s value, and each later one at least $1M above the last. Once you pass you are out. You may bid no more than your cash, Perceived Value cards and remaining credit can cover, and if you win you must pay, even if that costs you such a card. A player who is short of cash is still asked, because skipping them would give their hand away.',
  'Any Lawyer, Disaster or Broker starts a private auction, and is used up whether or not you buy. The whole table sees the company.',
  'If you are sued while holding a Lawyer, it defends you without being asked. If not, the suer takes one of your cards at random, of whatever kind, and only the two of you learn which. A player with no cards cannot be sued. No other card is ever played outside its holder’s turn.',
  `A region holds one Disaster at most. If any of your offices is in a stricken region, even one that you struck, add your factories to your revenue (capped at ${REVENUE_CAP}), halve the total and round up. Several Disasters still halve it only once, and an IPO is always drawn in full. A Disaster card can clear whichever Disaster you like.`,
  'Any company of yours can go public: your only one, one that you have just bought, or one that you have just reclaimed. The free reclaim belongs to whoever took it public most recently. No factory can be built on a public company.',
]

const NET_WORTH = [
  'Net worth adds up your cash, the printed value of your companies, your offices, the factories on your companies, your Power Combinations, the Perceived Value cards that match them and any knocking bonus, and takes away your debt. It is recounted whenever anything changes. Your rivals see a figure that leaves out your hand.',
  'A public company helps everyone’s combinations, but its value belongs to nobody. One company may count in any number of combinations, except that it serves at most one of the four Industry combinations.',
  'No Industry combination scores twice. Where your companies could make different sets of them, Worldstage takes the richest, counting your Perceived Value cards.',
  'You can score Market Share in every market and Regional Dominance in every region. Global Presence and Diversification score once each.',
  'Consistent Portfolio is counted separately for each value: $100M for the third company of that value and $100M for each one after it. Scalar Portfolio is counted only for your longest run of values: $100M for the third in the run and $100M for each one after it.',
  `Every industry in which you hold both companies of one market is a Monopoly, worth ${listed(
    MONOPOLIES.map(({ amount }) => money(amount)),
    'or',
  )} as it grows from two companies to six. The rulebook’s tracker and its text disagree about the last step, and we follow the tracker. Price Gouging scores once, however many Monopolies you have.`,
]

function theEnd({ knockTarget, roundLimit }: Ruleset): string[] {
  return [
    `You can knock at any moment of your Transactions when you owe nothing and are worth at least ${money(knockTarget)}. Matched Perceived Value cards help you reach that figure, but the ${money(KNOCK_BONUS)} bonus does not. There is one knock in a game, and it holds even if the knocker’s worth then drops.`,
    'The turn in which you knock is your turn of the final round. You play it to its end, and then each rival takes one more. You may bid in their auctions, and they may sue you.',
    'In the final round nobody borrows and nobody rolls for interest. If you cannot cover your expenses you hand over all your cash and are out of the running: no Transactions, no auction and no more bids. Worldstage warns you before you end your last turn with debt that you could repay.',
    'Of the players who owe nothing and have not defaulted, the one worth most wins. Ties go first to the knocker and then to the player with more cash; failing that, the win is shared. If every player is ruled out, the highest net worth wins anyway.',
    `A game with no knock in its first ${roundLimit - 1} rounds ends with round ${roundLimit}, played as a final round in which nobody gets the bonus. The board gives notice from round ${roundLimit - WARNING_ROUNDS}.`,
  ]
}
