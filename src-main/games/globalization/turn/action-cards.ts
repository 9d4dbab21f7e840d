import { pick } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, remove } from '../../../engine/lists.ts'
import { add, BROKER, DISASTER, holds, LAWYER, spread, take } from '../assets.ts'
import type { CompanyId } from '../companies.ts'
import type { Payment } from '../payment.ts'
import { seatsWithOffice } from '../table.ts'
import type { Play } from '../types.ts'
import type { RegionId } from '../world.ts'
import { discard, discardFromHand, pay } from './bank.ts'

export function sue({ state, chance, log }: Play, rival: Seat): void {
  const { seat } = state.turn
  const { hand } = at(state.players, rival)
  discardFromHand(state, seat, LAWYER)
  if (holds(hand, LAWYER)) {
    discardFromHand(state, rival, LAWYER)
    log?.push({ type: 'sued', seat, rival, defended: true, reveals: true })
    return
  }
  const card = pick(spread(hand), chance)
  take(hand, card)
  add(at(state.players, seat).hand, card)
  log?.push({
    type: 'sued',
    seat,
    rival,
    defended: false,
    reveals: true,
    secret: { seats: [seat, rival], card },
  })
}

/** The card stays on the board until it is cleared. */
export function placeDisaster({ state, log }: Play, region: RegionId): void {
  const { seat } = state.turn
  take(at(state.players, seat).hand, DISASTER)
  state.disasters.push(region)
  log?.push({ type: 'placedDisaster', seat, region, stricken: seatsWithOffice(state, region) })
}

export function clearDisaster({ state, log }: Play, region: RegionId): void {
  const { seat } = state.turn
  discardFromHand(state, seat, DISASTER)
  remove(state.disasters, region)
  discard(state, DISASTER)
  log?.push({ type: 'clearedDisaster', seat, region })
}

/** Any factory comes with the company. */
export function broker({ state, log }: Play, company: CompanyId, payment: Payment): void {
  const { seat } = state.turn
  const place = state.publicCompanies.findIndex((listing) => listing.company === company)
  const from = at(state.publicCompanies, place).by
  discardFromHand(state, seat, BROKER)
  pay(state, seat, payment)
  state.publicCompanies.splice(place, 1)
  at(state.players, seat).companies.push(company)
  if (from === seat) log?.push({ type: 'reclaimed', seat, company })
  else log?.push({ type: 'tookOver', seat, company, from, payment })
}
