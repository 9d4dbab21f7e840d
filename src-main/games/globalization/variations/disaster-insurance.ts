import { at, sum } from '../../../engine/lists.ts'
import type { Action } from '../actions.ts'
import { ASSET_CARDS, count, DISASTER, holds } from '../assets.ts'
import { nextDraw } from '../books.ts'
import type { Actor } from '../refusal.ts'
import type { Variation } from '../ruleset.ts'
import { discardFromHand } from '../turn/bank.ts'
import { collectRevenue } from '../turn/flow.ts'
import type { Play } from '../types.ts'

export const disasterInsurance: Variation = {
  id: 'disaster-insurance',
  name: 'Disaster Insurance',
  text: 'Before a halved draw, you may discard a Disaster card to draw in full.',
  kind: 'variation',
  amends: { asksBeforeDraw },
}

/** A hand with no Disaster card is still asked, unless the whole table can see that it has none. */
function asksBeforeDraw({ ruleset, state }: Play): boolean {
  const { seat } = state.turn
  const { cards, full } = nextDraw(ruleset, state, seat)
  const faceUp = state.disasters.length + count(state.discard, DISASTER)
  const mayHoldOne = sum(at(state.players, seat).hand) > 0 && faceUp < at(ASSET_CARDS, DISASTER).copies
  if (cards === full || !mayHoldOne) return false
  state.stage = { name: 'insurance' }
  return true
}

export function insuranceAnswers({ hand }: Actor): Action[] {
  return holds(hand, DISASTER) ? [{ type: 'insure' }, { type: 'drawHalved' }] : [{ type: 'drawHalved' }]
}

/** The Disasters on the board stay. */
export function insure(play: Play): void {
  const { ruleset, state, log } = play
  const { seat } = state.turn
  discardFromHand(state, seat, DISASTER)
  log?.push({ type: 'insured', seat })
  collectRevenue(play, { cards: nextDraw(ruleset, state, seat).full, halved: false })
}
