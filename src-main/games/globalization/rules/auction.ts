import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import { count, PERCEIVED_VALUE_CARDS } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { AUCTION_FLIP } from '../content/figures.ts'
import { credit } from '../model/finances.ts'
import { planPayment, type Payment } from '../model/payment.ts'
import type { Play } from '../model/play.ts'
import { mayBid, seatsWithOffice, stageOf } from '../model/queries.ts'
import { companyOf } from '../model/ruleset.ts'
import type { Bidding } from '../model/state.ts'
import { flipCompanies, putUnder } from './company-deck.ts'
import { endTurn } from './flow.ts'
import { leaveUnsold, sell } from './sale.ts'

export function openAuction(play: Play): void {
  const { state, log } = play
  const { companies, reveals } = flipCompanies(state, AUCTION_FLIP)
  if (companies.length === 0) {
    endTurn(play)
    return
  }
  log?.push({ type: 'flipped', seat: state.turn.seat, companies: [...companies], reveals })
  state.stage = { name: 'choosing', flipped: companies }
  if (companies.length === 1) putUp(play, at(companies, 0))
}

export function putUp(play: Play, company: CompanyId): void {
  const { state, log } = play
  const { seat } = state.turn
  for (const flipped of stageOf(state, 'choosing').flipped) if (flipped !== company) putUnder(state, flipped)
  log?.push({ type: 'putUp', seat, company })
  const bidding: Bidding = { name: 'bidding', company, bidder: seat, high: null, passed: [] }
  state.stage = bidding
  callForBids(play, bidding, seat)
}

/** Asks the first seat, clockwise from this one, that could take the lead. With none, the auction is over. */
export function callForBids(play: Play, bidding: Bidding, from: Seat): void {
  const { ruleset, state } = play
  const { company, high, passed } = bidding
  for (let step = 0; step < ruleset.seats; step++) {
    const seat = (from + step) % ruleset.seats
    if (seat === high?.seat || passed.includes(seat) || !mayBid(ruleset, state, seat, company)) continue
    bidding.bidder = seat
    return
  }
  if (high) {
    askForPayment(play, company, high.seat, high.amount)
    return
  }
  leaveUnsold(
    play,
    'public',
    company,
    seatsWithOffice(state, companyOf(ruleset, company).region).length === 0,
  )
  endTurn(play)
}

/** The winner is spared the question only when the whole table can see that it has one answer. */
function askForPayment(play: Play, company: CompanyId, winner: Seat, price: number): void {
  const { ruleset, state } = play
  const { hand } = at(state.players, winner)
  state.stage = { name: 'paying', company, winner, price }
  const onlyCash =
    credit(ruleset, state, winner) === 0 &&
    PERCEIVED_VALUE_CARDS.every((card) => count(state.discard, card) >= count(ruleset.box, card))
  if (onlyCash || sum(hand) === 0) closeAuction(play, planPayment(price, hand, { borrow: null, spend: [] }))
}

export function closeAuction(play: Play, payment: Payment): void {
  const { company, winner } = stageOf(play.state, 'paying')
  sell(play, 'public', company, winner, payment)
  endTurn(play)
}
