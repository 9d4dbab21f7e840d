import { z } from 'zod'
import { at, sum } from '../../../../engine/lists.ts'
import { ACTION_CARDS, holds } from '../../content/assets.ts'
import { credit } from '../../model/finances.ts'
import { companyDeckSize, hasOffice } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { discardFromHand } from '../bank.ts'
import { flipCompanies } from '../company-deck.ts'
import { card } from '../fields.ts'
import { leaveUnsold } from '../sale.ts'
import { lacking, move } from './move.ts'

export const privateAuction = move({
  schema: z.strictObject({ type: z.literal('privateAuction'), card }),
  stages: ['transactions'],
  list({ view, hand }, out) {
    if (companyDeckSize(view) === 0) return
    for (const card of ACTION_CARDS) if (holds(hand, card)) out.push({ type: 'privateAuction', card })
  },
  refusal(player, { card }) {
    if (!ACTION_CARDS.includes(card)) return 'A private auction costs a Lawyer, a Disaster or a Broker.'
    return companyDeckSize(player.view) === 0 ? 'The Companies deck is empty.' : lacking(player, card)
  },
  apply(play, { card }) {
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
  },
})
