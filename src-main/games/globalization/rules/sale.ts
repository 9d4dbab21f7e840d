import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { CompanyId } from '../content/companies.ts'
import type { EventOf } from '../model/events.ts'
import type { Payment } from '../model/payment.ts'
import type { Play } from '../model/play.ts'
import { pay } from './bank.ts'
import { putUnder } from './company-deck.ts'

type Auction = EventOf<'bought'>['auction']

export function sell(
  { state, log }: Play,
  auction: Auction,
  company: CompanyId,
  seat: Seat,
  payment: Payment,
): void {
  pay(state, seat, payment)
  at(state.players, seat).companies.push(company)
  log?.push({ type: 'bought', seat, company, auction, payment })
}

export function leaveUnsold(
  { state, log }: Play,
  auction: Auction,
  company: CompanyId,
  noOffice: boolean,
): void {
  putUnder(state, company)
  log?.push({ type: 'unsold', company, auction, noOffice })
}
