import type { Seat } from '../../../engine/game.ts'
import { at, range } from '../../../engine/lists.ts'
import { gather, type Cards } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import type { RegionId } from '../content/regions.ts'
import { companyOf, perksOf, type Ruleset } from './ruleset.ts'
import type { Bidding, PublicCompany, Stage, Table } from './state.ts'
import type { View } from './view.ts'

const HIDDEN_HAND: Readonly<Cards> = gather([])

export function toAct({ stage, turn }: Table): Seat | null {
  switch (stage.name) {
    case 'over':
      return null
    case 'bidding':
      return stage.bidder
    case 'appeal':
      return stage.pledger
    case 'paying':
      return stage.winner
    default:
      return turn.seat
  }
}

/** The seat to act, in a game that is known to be running. */
export function actor(table: Table): Seat {
  return toAct(table) ?? table.turn.seat
}

/** The stage that a legal action must have been answering. */
export function stageOf<Name extends Stage['name']>(
  table: Table,
  name: Name,
): Extract<Stage, { name: Name }> {
  if (table.stage.name !== name) throw new RangeError(`The game is at ${table.stage.name}, not ${name}.`)
  return table.stage as Extract<Stage, { name: Name }>
}

/** A hand that the viewer cannot see counts as empty. */
export function handOf(view: View, seat: Seat): Readonly<Cards> {
  return at(view.players, seat).hand ?? HIDDEN_HAND
}

/** The round that the game ends with, unless someone knocks. */
export function lastRoundOf(ruleset: Ruleset, table: Table): number {
  return table.lastRound ?? ruleset.roundLimit
}

export function isFinalRound(ruleset: Ruleset, table: Table): boolean {
  return table.knocker !== null || table.round >= lastRoundOf(ruleset, table)
}

/** The final round runs clockwise from this seat. */
function closingSeat(table: Table): Seat {
  return table.knocker ?? table.first
}

/** Whether the seat will begin another turn, if nobody knocks from here on. */
export function hasTurnToCome(ruleset: Ruleset, table: Table, seat: Seat): boolean {
  if (!isFinalRound(ruleset, table)) return true
  if (table.turn.encore) return false
  if (seat === table.knocker) return ruleset.knockerPlaysAgain
  const place = (each: Seat) => (each - closingSeat(table) + ruleset.seats) % ruleset.seats
  return place(seat) > place(table.turn.seat)
}

/** The round of the seat's next turn, after any that is under way. */
export function nextRoundOf({ round, first, turn, players }: Table, seat: Seat): number {
  const place = (each: Seat) => (each - first + players.length) % players.length
  return place(seat) > place(turn.seat) ? round : round + 1
}

/** The seat's turn is under way, and has not reached the public auction. */
export function isTransacting({ turn, stage }: Table, seat: Seat): boolean {
  return seat === turn.seat && !['choosing', 'bidding', 'paying', 'over'].includes(stage.name)
}

export function chargesInterest(ruleset: Ruleset, table: Table, seat: Seat): boolean {
  return perksOf(ruleset, seat).paysInterest && (ruleset.finalInterest || !isFinalRound(ruleset, table))
}

export function leftOf(table: Table, seat: Seat): Seat {
  return (seat + 1) % table.players.length
}

export function hasOffice(table: Table, seat: Seat, region: RegionId): boolean {
  return at(table.players, seat).offices.includes(region)
}

export function seatsWithOffice(table: Table, region: RegionId): Seat[] {
  return range(table.players.length).filter((seat) => hasOffice(table, seat, region))
}

export function listingOf(table: Table, company: CompanyId): PublicCompany | undefined {
  return table.publicCompanies.find((listing) => listing.company === company)
}

export function companyDeckSize(view: View): number {
  return view.unseenCompanyCount + view.seenCompanies.length
}

/** The companies that are flipped, or up for auction. */
export function onOffer(stage: Stage): readonly CompanyId[] {
  if (stage.name === 'choosing') return stage.flipped
  return 'company' in stage ? [stage.company] : []
}

/** It has defaulted, and so takes no more part. */
export function sitsOut(ruleset: Ruleset, table: Table, seat: Seat): boolean {
  return at(table.players, seat).defaulted && !ruleset.defaultersPlayOn
}

export function mayBid(ruleset: Ruleset, table: Table, seat: Seat, company: CompanyId): boolean {
  return !sitsOut(ruleset, table, seat) && hasOffice(table, seat, companyOf(ruleset, company).region)
}

export function minimumBid(ruleset: Ruleset, { company, high }: Bidding): number {
  return high ? high.amount + 1 : companyOf(ruleset, company).value
}
