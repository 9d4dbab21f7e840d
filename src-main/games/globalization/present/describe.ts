import type { Seat } from '../../../engine/game.ts'
import { at, range } from '../../../engine/lists.ts'
import type { Audience } from '../../../engine/presenter.ts'
import { listedPieces, type LogLine, type Piece, type Sentence } from '../../../engine/sentence.ts'
import { counted } from '../../../engine/words.ts'
import { ASSET_CARDS, BROKER, cashIn, count, DISASTER, gather, LAWYER, type Card } from '../assets.ts'
import { companyOf } from '../companies.ts'
import type { Event, EventOf } from '../events.ts'
import { INTEREST_DIE, money } from '../figures.ts'
import type { Ruleset } from '../ruleset.ts'
import { disasterInsurance } from '../variations/disaster-insurance.ts'
import { theRegion } from '../world.ts'
import { cardKey, industryIcon } from './keys.ts'
import { reliefLine } from './variations/disaster-relief.ts'
import { streamlinedLine } from './variations/streamlining.ts'
import { conjugate, cost, notable, terms, voiceOf, type Line, type Voice } from './voice.ts'
import { cardTerm, figure, object, say, subject, term } from './words.ts'

export function describe(ruleset: Ruleset, event: Event, audience: Audience): LogLine | null {
  const line = lineOf(voiceOf(ruleset, audience), event)
  return line && { weight: 'routine', ...('seat' in event && { actor: event.seat }), ...line }
}

function lineOf(voice: Voice, event: Event): Line | null {
  const { does, company, audience, ruleset } = voice
  switch (event.type) {
    case 'founded':
      return { sentence: founded(voice, event) }
    case 'startedUp':
      return {
        sentence: say`${does(event.seat, 'start')} with no company, and an office in ${theRegion(event.region)}.`,
      }
    case 'goesFirst':
      if (event.company === null) return { sentence: say`${does(event.seat, 'go')} first, by lot.` }
      return { sentence: say`${does(event.seat, 'go')} first, with ${company(event.company)}.` }
    case 'roundBegan':
      return {
        sentence: [`Round ${event.round}${event.atLimit ? ' · the final round' : ''}`],
        weight: 'heading',
      }
    case 'turnBegan':
      return event.final
        ? { sentence: say`${does(event.seat, 'begin')} a ${term('last turn', 'final-round')}.` }
        : null
    case 'drew':
      return { sentence: drew(voice, event) }
    case 'reshuffled':
      return {
        sentence: say`The discards are shuffled into a new ${term('deck', 'bank')} of ${counted(event.count, 'card')}.`,
      }
    case 'paidExpenses':
      if (event.payment.price === 0) return null
      return {
        sentence: say`${does(event.seat, 'pay')} ${figure(event.payment.price, 'bad')} in ${term('expenses', 'expenses')}${terms(event.payment)}.`,
      }
    case 'defaulted':
      return notable(
        'debt',
        say`${does(event.seat, 'pay')} only ${figure(event.paid)} of ${figure(event.owed, 'bad')} in expenses, and so ${term('cannot win', 'final-round')}.`,
      )
    case 'builtOffice':
      return {
        sentence: say`${does(event.seat, 'open')} an ${term('office', 'offices')} in ${theRegion(event.region)} ${cost(event.payment)}.`,
      }
    case 'builtFactory':
      return {
        sentence: say`${does(event.seat, 'build')} a ${term('factory', 'factories')} on ${company(event.company)} ${cost(event.payment)}.`,
      }
    case 'sued':
      return notable(cardKey(LAWYER), sued(voice, event), [event.rival])
    case 'placedDisaster':
      return notable(
        cardKey(DISASTER),
        struck(voice, event),
        event.stricken.filter((seat) => seat !== event.seat),
      )
    case 'clearedDisaster':
      return notable(
        'clear',
        say`${does(event.seat, 'clear')} the ${cardTerm(DISASTER)} in ${theRegion(event.region)}.`,
      )
    case 'reclaimed':
      return notable(
        cardKey(BROKER),
        say`${does(event.seat, 'reclaim')} ${company(event.company)} with a ${cardTerm(BROKER)}.`,
      )
    case 'tookOver':
      return notable(
        cardKey(BROKER),
        say`${does(event.seat, 'take')} over ${company(event.company)}, which ${object(audience, event.from)} took public, ${cost(event.payment)}.`,
        [event.from],
      )
    case 'wentPublic':
      return notable(
        'public',
        say`${does(event.seat, 'take')} ${company(event.company)} ${term('public', 'going-public')}.`,
      )
    case 'repaid':
      return { sentence: repaid(voice, event) }
    case 'knocked':
      return notable(
        'knock',
        say`${does(event.seat, 'knock')}. The ${term('final round', 'final-round')} has begun.`,
        rivalsOf(ruleset, event.seat),
      )
    case 'heldPrivateAuction':
      return {
        sentence: say`${does(event.seat, 'give')} up a ${cardTerm(event.card)} for a ${term('private auction', 'private-auction')} of ${company(event.company)}.`,
      }
    case 'flipped':
      return { sentence: say`${does(event.seat, 'flip')} ${listedPieces(event.companies.map(company))}.` }
    case 'putUp':
      return { sentence: say`${does(event.seat, 'put')} up ${company(event.company)}.` }
    case 'bid':
      return { sentence: say`${does(event.seat, 'bid')} ${figure(event.amount)}.` }
    case 'passed':
      return { sentence: say`${does(event.seat, 'pass')}.` }
    case 'bought':
      return notable(
        industryIcon(companyOf(ruleset, event.company)),
        say`${does(event.seat, event.auction === 'public' ? 'win' : 'buy')} ${company(event.company)} ${cost(event.payment)}.`,
      )
    case 'unsold':
      return {
        sentence: say`${company(event.company)} goes under the deck${event.noOffice ? ', for want of an office there' : ' unsold'}.`,
      }
    case 'chargedInterest':
      return { sentence: interest(voice, event) }
    case 'insured':
      return {
        sentence: say`${does(event.seat, 'discard')} a ${cardTerm(DISASTER)} card as ${term('insurance', disasterInsurance.id)}.`,
      }
    case 'appealed':
    case 'pledged':
    case 'appealFailed':
    case 'relieved':
      return reliefLine(voice, event)
    case 'streamlined':
      return streamlinedLine(voice, event)
    case 'gameEnded':
      return notable('game', ended(voice, event))
  }
}

function rivalsOf({ seats }: Ruleset, seat: Seat): Seat[] {
  return range(seats).filter((rival) => rival !== seat)
}

function founded({ ruleset, does, company }: Voice, event: EventOf<'founded'>): Sentence {
  const { region } = companyOf(ruleset, event.company)
  const start = say`${does(event.seat, 'start')} with ${company(event.company)} and an office in ${theRegion(region)}`
  if (event.skipped.length === 0) return say`${start}.`
  return say`${start}, after putting ${listedPieces(event.skipped.map(company))} under the deck.`
}

function drew({ does }: Voice, { seat, reason, count, halved, secret }: EventOf<'drew'>): Sentence {
  const why = reason === 'ipo' ? ' from the IPO' : ''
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

function sued({ audience, does }: Voice, { seat, rival, defended, secret }: EventOf<'sued'>): Sentence {
  const suit = say`${does(seat, 'sue')} ${object(audience, rival)}`
  const own = rival === audience.viewer
  if (defended) return say`${suit}, but ${own ? 'your' : 'their'} ${cardTerm(LAWYER)} has the case dropped.`
  const taken = secret ? say`${own ? 'your' : 'their'} ${cardTerm(secret.card)} card` : ['a card']
  const helpless = own ? '' : ', who has no Lawyer,'
  return say`${suit}${helpless} and ${conjugate(audience, seat, 'take')} ${taken}.`
}

function struck({ audience, does }: Voice, { seat, region, stricken }: EventOf<'placedDisaster'>): Sentence {
  const strike = say`${does(seat, 'bring')} a ${cardTerm(DISASTER)} on ${theRegion(region)}`
  if (stricken.length === 0) return say`${strike}, where nobody has an office.`
  return say`${strike}, halving the draw for ${listedPieces(stricken.map((other) => object(audience, other)))}.`
}

function repaid({ audience, does }: Voice, { seat, payment, debtLeft }: EventOf<'repaid'>): Sentence {
  const owes = conjugate(audience, seat, 'owe')
  const left = debtLeft > 0 ? `still ${owes} ${money(debtLeft)}` : `${owes} nothing`
  return say`${does(seat, 'repay')} ${figure(payment.price, 'good')}${terms(payment)}, and ${left}.`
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
