import { at, remove } from '../../../engine/lists.ts'
import { companyOf, type CompanyId } from '../companies.ts'
import type { Payment } from '../payment.ts'
import { chargesInterest } from '../table.ts'
import type { Play } from '../types.ts'
import type { RegionId } from '../world.ts'
import { draw, pay } from './bank.ts'
import { openAuction } from './public-auction.ts'

export function buildOffice({ state, log }: Play, region: RegionId, payment: Payment): void {
  const { seat } = state.turn
  pay(state, seat, payment)
  at(state.players, seat).offices.push(region)
  log?.push({ type: 'builtOffice', seat, region, payment })
}

export function buildFactory({ state, log }: Play, company: CompanyId, payment: Payment): void {
  const { seat } = state.turn
  pay(state, seat, payment)
  state.factories.push(company)
  log?.push({ type: 'builtFactory', seat, company, payment })
}

export function goPublic(play: Play, company: CompanyId): void {
  const { ruleset, state, log } = play
  const { seat } = state.turn
  remove(at(state.players, seat).companies, company)
  state.publicCompanies.push({ company, by: seat })
  state.turn.wentPublic = company
  ruleset.afterGoingPublic(state, company)
  log?.push({ type: 'wentPublic', seat, company })
  draw(play, seat, companyOf(ruleset, company).ipo, 'ipo')
}

export function repay({ state, log }: Play, payment: Payment): void {
  const { seat } = state.turn
  const player = at(state.players, seat)
  pay(state, seat, payment)
  player.debt -= payment.price
  log?.push({ type: 'repaid', seat, payment, debtLeft: player.debt })
}

export function knock({ state, log }: Play): void {
  state.knocker = state.turn.seat
  log?.push({ type: 'knocked', seat: state.knocker })
}

export function endTransactions(play: Play): void {
  const { ruleset, state } = play
  state.turn.owesInterest = at(state.players, state.turn.seat).debt > 0 && chargesInterest(ruleset, state)
  openAuction(play)
}
