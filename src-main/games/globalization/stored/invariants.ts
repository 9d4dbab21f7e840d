import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import type { OptionalRule } from '../../../engine/module.ts'
import { counted } from '../../../engine/words.ts'
import {
  BANK_CARDS,
  CAPITAL_CARDS,
  cardName,
  cashIn,
  count,
  DISASTER,
  gather,
  holds,
} from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { AUCTION_FLIP, BANK_PILE } from '../content/figures.ts'
import { marketOf } from '../content/regions.ts'
import { credit, expenses, spendingPower } from '../model/finances.ts'
import { isFinalRound, isTransacting, listingOf, mayBid, onOffer, sitsOut, toAct } from '../model/queries.ts'
import { companyOf, isOn, type Ruleset } from '../model/ruleset.ts'
import type { Appeal, Bidding, State } from '../model/state.ts'
import { disasterInsurance } from '../optional-rules/disaster-insurance/rule.ts'
import { disasterRelief, RELIEF_PRICE } from '../optional-rules/disaster-relief/rule.ts'
import { knockerPlaysAgain } from '../optional-rules/knocker-plays-again/rule.ts'
import { streamlining } from '../optional-rules/streamlining/rule.ts'

/** Says what is wrong, as a sentence, or gives null. */
type Invariant = (ruleset: Ruleset, state: State) => string | null

/** Each may rely on those before it. */
const INVARIANTS: Invariant[] = [
  seats,
  companyCards,
  assetCards,
  offices,
  buildings,
  stacks,
  theEnd,
  theTurn,
  theStage,
]

/** What shows that no game can reach a state, or null. The state must have passed its schema. */
export function brokenInvariant(ruleset: Ruleset, state: State): string | null {
  for (const invariant of INVARIANTS) {
    const breach = invariant(ruleset, state)
    if (breach !== null) return breach
  }
  return null
}

function repeats(items: readonly number[]): boolean {
  return new Set(items).size < items.length
}

function seats(ruleset: Ruleset, state: State): string | null {
  const { players, first, knocker, turn, stage, publicCompanies } = state
  if (players.length !== ruleset.seats) return `A game for ${ruleset.seats} has ${players.length} players.`
  const named = [first, knocker, turn.seat, toAct(state), ...publicCompanies.map(({ by }) => by)]
  if (stage.name === 'bidding') named.push(stage.high?.seat ?? null, ...stage.passed)
  return named.some((seat) => seat !== null && seat >= ruleset.seats)
    ? 'It names a seat where nobody sits.'
    : null
}

function companyCards({ companies }: Ruleset, state: State): string | null {
  const placed = [
    ...state.unseenCompanies,
    ...state.seenCompanies,
    ...onOffer(state.stage),
    ...state.publicCompanies.map(({ company }) => company),
    ...state.players.flatMap((player) => player.companies),
  ]
  const twice = placed.find((company, place) => placed.indexOf(company) < place)
  if (twice !== undefined) return `${at(companies, twice).name} is in two places.`
  const lost = companies.find(({ id }) => !placed.includes(id))
  return lost ? `${lost.name} is missing.` : null
}

function assetCards({ box }: Ruleset, state: State): string | null {
  const { bank, discard, extras, assetDeck, disasters, players } = state
  const piles = [bank, discard, gather(assetDeck, box), ...players.map(({ hand }) => hand)]
  for (const [card, copies] of box.entries()) {
    const name = cardName(card)
    if ([extras, ...piles].some((pile) => count(pile, card) < 0))
      return `A pile holds fewer than no ${name} cards.`
    if (holds(extras, card) && !CAPITAL_CARDS.includes(card))
      return `The Bank has issued an extra ${name} card.`
    if (count(bank, card) > (BANK_CARDS.includes(card) ? BANK_PILE : 0))
      return `The Bank holds too many ${name} cards.`
    const found = sum(piles.map((pile) => count(pile, card))) + (card === DISASTER ? disasters.length : 0)
    const due = copies + count(extras, card)
    if (found !== due) return `The game has ${counted(found, `${name} card`)}, and should have ${due}.`
  }
  return null
}

function offices(ruleset: Ruleset, state: State): string | null {
  for (const [seat, player] of state.players.entries()) {
    const [home] = player.offices
    if (home === undefined || marketOf(home) !== player.market)
      return 'A player’s first office is not in their initial market.'
    if (repeats(player.offices)) return 'A player has two offices in one region.'
    const floated = state.publicCompanies.filter(({ by }) => by === seat).map(({ company }) => company)
    for (const company of [...player.companies, ...floated]) {
      const { name, region } = companyOf(ruleset, company)
      if (!player.offices.includes(region)) return `${name} was bought with no office in its region.`
    }
  }
  return null
}

function buildings(_ruleset: Ruleset, state: State): string | null {
  if (repeats(state.disasters)) return 'A region has two Disasters.'
  if (repeats(state.factories)) return 'A company has two factories.'
  const isSold = (company: CompanyId) =>
    listingOf(state, company) !== undefined ||
    state.players.some(({ companies }) => companies.includes(company))
  return state.factories.every(isSold) ? null : 'A factory stands on a company that was never bought.'
}

function stacks(ruleset: Ruleset, state: State): string | null {
  if (!state.stacks) return null
  if (!isOn(ruleset, streamlining)) return without(streamlining)
  if (repeats(state.stacks.flat())) return 'A company is stacked twice.'
  for (const stack of state.stacks) {
    if (!state.players.some(({ companies }) => stack.every((company) => companies.includes(company))))
      return 'No one player owns the companies of a stack.'
    if (new Set(stack.map((company) => companyOf(ruleset, company).industry)).size > 1)
      return 'A stack mixes industries.'
  }
  return null
}

function without({ name }: OptionalRule): string {
  return `It uses ${name}, which is not on.`
}

function theEnd(ruleset: Ruleset, state: State): string | null {
  if (state.round > ruleset.roundLimit) return `It has run past round ${ruleset.roundLimit}.`
  if (state.lastRound && (state.knocker !== null || ![0, 1].includes(state.lastRound - state.round)))
    return 'The agreement to stop does not fit the round.'
  if (state.turn.encore && !isOn(ruleset, knockerPlaysAgain)) return without(knockerPlaysAgain)
  if (state.turn.encore && state.turn.seat !== state.knocker)
    return 'A player who did not knock is playing again.'
  if (isFinalRound(ruleset, state)) return null
  if (state.stage.name === 'over') return 'It ended before its final round.'
  return state.players.some(({ defaulted }) => defaulted)
    ? 'A player defaulted before the final round.'
    : null
}

function theTurn(ruleset: Ruleset, state: State): string | null {
  const { seat, wentPublic, owesInterest, appeals } = state.turn
  if (wentPublic !== null && listingOf(state, wentPublic)?.by !== seat)
    return 'The company that went public this turn is not listed by the active player.'
  if (owesInterest && isTransacting(state, seat)) return 'Interest is due before Transactions have ended.'
  if (appeals && !isOn(ruleset, disasterRelief)) return without(disasterRelief)
  return sitsOut(ruleset, state, seat) && state.stage.name !== 'over'
    ? 'A player who is out is taking a turn.'
    : null
}

function theStage(ruleset: Ruleset, state: State): string | null {
  const { stage, turn } = state
  switch (stage.name) {
    case 'insurance':
      return isOn(ruleset, disasterInsurance) ? null : without(disasterInsurance)
    case 'expenses': {
      const funds = cashIn(at(state.players, turn.seat).hand) + credit(ruleset, state, turn.seat)
      return funds < expenses(ruleset, state, turn.seat)
        ? 'A player is asked for expenses that they cannot pay.'
        : null
    }
    case 'appeal':
      return isOn(ruleset, disasterRelief) ? theAppeal(state, stage) : without(disasterRelief)
    case 'privateAuction':
      return mayBid(ruleset, state, turn.seat, stage.company) ? null : NO_BIDDER
    case 'choosing':
      return stage.flipped.length > AUCTION_FLIP ? `More than ${AUCTION_FLIP} companies are flipped.` : null
    case 'bidding':
      return theBidding(ruleset, state, stage)
    case 'paying':
      return theBid(ruleset, state, stage.company, { seat: stage.winner, amount: stage.price })
    case 'transactions':
    case 'over':
      return null
  }
}

function theAppeal({ disasters, players }: State, { region, pledges }: Appeal): string | null {
  if (!disasters.includes(region)) return 'An appeal is open where there is no Disaster.'
  if (pledges.length !== players.length || sum(pledges) >= RELIEF_PRICE)
    return 'The pledges do not fit an open appeal.'
  return players.some(({ hand }, seat) => cashIn(hand) < at(pledges, seat))
    ? 'A player has pledged more than they hold.'
    : null
}

const NO_BIDDER = 'An auction includes a player who may not bid.'

function theBidding(
  ruleset: Ruleset,
  state: State,
  { company, bidder, high, passed }: Bidding,
): string | null {
  const bidders = [bidder, ...passed, ...(high ? [high.seat] : [])]
  if (repeats(bidders)) return 'A bidder is more than one of asked, passed and leading.'
  if (!bidders.every((seat) => mayBid(ruleset, state, seat, company))) return NO_BIDDER
  return high && theBid(ruleset, state, company, high)
}

function theBid(
  ruleset: Ruleset,
  state: State,
  company: CompanyId,
  { seat, amount }: { seat: Seat; amount: number },
): string | null {
  if (!mayBid(ruleset, state, seat, company)) return NO_BIDDER
  if (amount < companyOf(ruleset, company).value) return 'A bid is below the company’s value.'
  const most = spendingPower(ruleset, state, seat, at(state.players, seat).hand)
  return amount > most ? 'A player has bid more than they can pay.' : null
}
