import { at, sum } from '../../../engine/lists.ts'
import type { Card } from '../assets.ts'
import { credit } from '../books.ts'
import { companyOf } from '../companies.ts'
import type { Payment } from '../payment.ts'
import { hasOffice, stageOf } from '../table.ts'
import type { Play } from '../types.ts'
import { discardFromHand } from './bank.ts'
import { flipCompanies } from './company-deck.ts'
import { leaveUnsold, sell } from './sale.ts'

export function holdPrivateAuction(play: Play, card: Card): void {
  const { ruleset, state, log } = play
  const { seat } = state.turn
  discardFromHand(state, seat, card)
  const { companies, reveals } = flipCompanies(state, 1)
  const { id: company, region, value } = companyOf(ruleset, at(companies, 0))
  log?.push({ type: 'heldPrivateAuction', seat, card, company, reveals })

  const noOffice = !hasOffice(state, seat, region)
  const plainlyShort = sum(at(state.players, seat).hand) === 0 && credit(ruleset, state, seat) < value
  if (noOffice || plainlyShort) leaveUnsold(play, 'private', company, noOffice)
  else state.stage = { name: 'privateAuction', company }
}

export function buy(play: Play, payment: Payment): void {
  const { state } = play
  sell(play, 'private', stageOf(state, 'privateAuction').company, state.turn.seat, payment)
  state.stage = { name: 'transactions' }
}

export function decline(play: Play): void {
  const { state } = play
  leaveUnsold(play, 'private', stageOf(state, 'privateAuction').company, false)
  state.stage = { name: 'transactions' }
}
