import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { Moment } from '../../../../engine/presenter.ts'
import { theRegion } from '../../content/regions.ts'
import type { Event } from '../../model/events.ts'
import { hasOffice, sitsOut } from '../../model/queries.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'
import type { View } from '../../model/view.ts'
import { mayPledge } from '../../optional-rules/disaster-relief/rule.ts'
import type { GlobalizationRules } from '../../rules/index.ts'

const ONE_WAY = 'There was only one way to pay, so you were not asked.'

/** Why the rules moved for the reader, or passed them over, at this event. */
export function unasked(
  ruleset: Ruleset,
  event: Event,
  { move, before, events, index }: Moment<GlobalizationRules>,
  reader: Seat,
): string | null {
  const isOwn = 'seat' in event && event.seat === reader
  const wasChosen = (type: string) => index === 0 && move?.type === type
  switch (event.type) {
    case 'paidExpenses':
      return isOwn && !wasChosen('payExpenses') ? ONE_WAY : null
    case 'bought':
      return isOwn && event.auction === 'public' && !wasChosen('payBid') ? ONE_WAY : null
    case 'heldPrivateAuction': {
      const next = events[index + 1]
      return isOwn && next?.type === 'unsold' && !next.noOffice
        ? 'With no cards and too little credit, you cannot buy it.'
        : null
    }
    case 'putUp': {
      // Whoever chose the company was shown who may bid for it, so nothing was done behind their back.
      if (isOwn && wasChosen('chooseCompany')) return null
      const lastOne = isOwn ? ['It was the only company left.'] : []
      const bar = before && barredFromBidding(ruleset, before, reader, event.company)
      return [...lastOne, ...(bar ? [bar] : [])].join(' ') || null
    }
    case 'pledged':
    case 'appealed':
      return before && isPassedOver(ruleset, before, event.seat, events[index + 1], reader)
        ? `You ${at(before.players, reader).handSize > 0 ? 'are out of the game' : 'hold no cards'}, so you are not asked to pledge.`
        : null
    default:
      return null
  }
}

function barredFromBidding(ruleset: Ruleset, view: View, seat: Seat, company: number): string | null {
  if (sitsOut(ruleset, view, seat)) return 'You are out of the game, so you cannot bid.'
  const { region } = companyOf(ruleset, company)
  return hasOffice(view, seat, region)
    ? null
    : `You had no office in ${theRegion(region)}, so you were not asked to bid.`
}

/** The appeal goes on clockwise from the pledger, and the reader is among the next who have nothing to give. */
function isPassedOver(
  ruleset: Ruleset,
  view: View,
  pledger: Seat,
  next: Event | undefined,
  reader: Seat,
): boolean {
  const { players, turn } = view
  if (next?.type === 'relieved') return false
  for (let seat = (pledger + 1) % players.length; seat !== turn.seat; seat = (seat + 1) % players.length) {
    if (mayPledge(ruleset, view, seat, at(players, seat).handSize)) return false
    if (seat === reader) return true
  }
  return false
}
