import { legacySentence } from '../../../../engine/legacies.ts'
import { at } from '../../../../engine/lists.ts'
import { listedPieces, type Piece, type Sentence } from '../../../../engine/sentence.ts'
import { counted } from '../../../../engine/words.ts'
import { ASSET_CARDS, cashIn, count, DISASTER, gather, type Card } from '../../content/assets.ts'
import { INTEREST_DIE } from '../../content/figures.ts'
import { LEGACIES } from '../../content/legacies.ts'
import { theRegion } from '../../content/regions.ts'
import type { Event, EventOf } from '../../model/events.ts'
import { companyOf } from '../../model/ruleset.ts'
import { cardKey, industryIcon } from '../keys.ts'
import { cardTerm, figure, object, say, subject, term } from '../words.ts'
import { conjugate, cost, notable, type Lines, type Voice } from './voice.ts'

const DRAWN_FOR: Record<EventOf<'drew'>['reason'], string> = {
  deal: '',
  level: ' for a cheaper company',
  handicap: ' as a handicap',
  legacy: ' for a legacy',
  revenue: '',
  ipo: ' from the IPO',
}

/** The events that no one move brings about. */
export const turnLines = {
  founded: (voice, event) => ({ sentence: founded(voice, event) }),
  goesFirst({ does, company }, event) {
    if (event.company === null) return { sentence: say`${does(event.seat, 'go')} first, by lot.` }
    return { sentence: say`${does(event.seat, 'go')} first, with ${company(event.company)}.` }
  },
  legacy: ({ does }, { seat, id }) => ({
    sentence: say`${does(seat, 'hold')} the legacy ${legacySentence(LEGACIES, id)}`,
  }),
  roundBegan: (_voice, event) => ({
    sentence: [`Round ${event.round}${event.atLimit ? ' · the final round' : ''}`],
    weight: 'heading',
  }),
  turnBegan: ({ does }, event) =>
    event.final
      ? { sentence: say`${does(event.seat, 'begin')} a ${term('last turn', 'final-round')}.` }
      : null,
  drew: (voice, event) => ({ sentence: drew(voice, event) }),
  reshuffled: (_voice, event) => ({
    sentence: say`The discards are shuffled into a new ${term('deck', 'bank')} of ${counted(event.count, 'card')}.`,
  }),
  defaulted: ({ ruleset, audience, does }, event) =>
    notable(
      'debt',
      say`${does(event.seat, 'pay')} only ${figure(event.paid)} of ${figure(event.owed, 'bad')} in expenses, and so ${term('cannot win', 'final-round')}${ruleset.defaultersPlayOn ? `, but ${conjugate(audience, event.seat, 'play')} on` : ''}.`,
    ),
  bought: ({ ruleset, does, company }, event) =>
    notable(
      industryIcon(companyOf(ruleset, event.company)),
      say`${does(event.seat, event.auction === 'public' ? 'win' : 'buy')} ${company(event.company)} ${cost(event.payment)}.`,
    ),
  unsold: ({ company }, event) => ({
    sentence: say`${company(event.company)} goes under the deck${event.noOffice ? ', for want of an office there' : ' unsold'}.`,
  }),
  chargedInterest: (voice, event) => ({ sentence: interest(voice, event) }),
  gameEnded: (voice, event) => notable('game', ended(voice, event)),
} satisfies Partial<Lines<Event['type']>>

function founded({ ruleset, does, company }: Voice, event: EventOf<'founded'>): Sentence {
  const { region } = companyOf(ruleset, event.company)
  const start = say`${does(event.seat, 'start')} with ${company(event.company)} and an office in ${theRegion(region)}`
  if (event.skipped.length === 0) return say`${start}.`
  return say`${start}, after putting ${listedPieces(event.skipped.map(company))} under the deck.`
}

function drew({ does }: Voice, { seat, reason, count, halved, secret }: EventOf<'drew'>): Sentence {
  const why = DRAWN_FOR[reason]
  const cut = halved ? say`, halved by a ${cardTerm(DISASTER)}` : []
  const cards = secret && count > 0 ? say`: ${haul(secret.cards)}` : []
  return say`${does(seat, 'draw')} ${count === 0 ? 'no cards' : counted(count, 'card')}${why}${cut}${cards}.`
}

function haul(drawn: readonly Card[]): Sentence {
  const cards = gather(drawn)
  const others = ASSET_CARDS.flatMap(({ name, type }, card) => {
    const copies = count(cards, card)
    if (type === 'capital' || copies === 0) return []
    return [copies === 1 ? cardTerm(card) : term(counted(copies, name), cardKey(card))]
  })
  return listedPieces([...(cashIn(cards) > 0 ? [figure(cashIn(cards), 'good')] : []), ...others])
}

function interest({ audience, does }: Voice, { seat, amount, debt }: EventOf<'chargedInterest'>): Sentence {
  const die: Piece = { kind: 'die', sides: INTEREST_DIE.length, face: amount }
  return say`${does(seat, 'roll')} ${die} for ${term('interest', 'interest')}, and now ${conjugate(audience, seat, 'owe')} ${figure(debt, 'bad')}.`
}

function ended({ audience, does }: Voice, { winners, scores }: EventOf<'gameEnded'>): Sentence {
  const first = at(winners, 0)
  const worth = figure(at(scores, first), 'good')
  if (winners.length === 1) return say`${does(first, 'win')}, worth ${worth}.`
  const names = winners.map((seat) => (seat === first ? subject : object)(audience, seat))
  return say`${listedPieces(names)} share the win, worth ${worth} each.`
}
