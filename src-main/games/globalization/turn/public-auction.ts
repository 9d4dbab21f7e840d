import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import { holds, PERCEIVED_VALUE_CARDS } from '../assets.ts'
import { credit } from '../books.ts'
import { companyOf, type CompanyId } from '../companies.ts'
import { AUCTION_FLIP } from '../figures.ts'
import { planPayment, type Payment } from '../payment.ts'
import type { Bidding } from '../state.ts'
import { leftOf, mayBid, seatsWithOffice, stageOf } from '../table.ts'
import type { Play } from '../types.ts'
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
  if (companies.length === 1) chooseCompany(play, at(companies, 0))
}

export function chooseCompany(play: Play, company: CompanyId): void {
  const { state, log } = play
  const { seat } = state.turn
  for (const flipped of stageOf(state, 'choosing').flipped) if (flipped !== company) putUnder(state, flipped)
  log?.push({ type: 'putUp', seat, company })
  const bidding: Bidding = { name: 'bidding', company, bidder: seat, high: null, passed: [] }
  state.stage = bidding
  callForBids(play, bidding, seat)
}

export function bid(play: Play, amount: number): void {
  const bidding = stageOf(play.state, 'bidding')
  const { bidder: seat, company } = bidding
  bidding.high = { seat, amount }
  play.log?.push({ type: 'bid', seat, company, amount })
  callForBids(play, bidding, leftOf(play.state, seat))
}

export function pass(play: Play): void {
  const bidding = stageOf(play.state, 'bidding')
  const { bidder: seat, company } = bidding
  bidding.passed.push(seat)
  play.log?.push({ type: 'passed', seat, company })
  callForBids(play, bidding, leftOf(play.state, seat))
}

/** Asks the first seat, clockwise from this one, that could take the lead. With none, the auction is over. */
function callForBids(play: Play, bidding: Bidding, from: Seat): void {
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
    credit(ruleset, state, winner) === 0 && PERCEIVED_VALUE_CARDS.every((card) => holds(state.discard, card))
  if (onlyCash || sum(hand) === 0) payBid(play, planPayment(price, hand, { borrow: null, spend: [] }))
}

export function payBid(play: Play, payment: Payment): void {
  const { company, winner } = stageOf(play.state, 'paying')
  sell(play, 'public', company, winner, payment)
  endTurn(play)
}
