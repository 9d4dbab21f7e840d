import { z } from 'zod'
import { at, sum } from '../../../../engine/lists.ts'
import { ASSET_CARDS, count, DISASTER, holds } from '../../content/assets.ts'
import { nextDraw } from '../../model/finances.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { State } from '../../model/state.ts'
import { discardFromHand } from '../../rules/bank.ts'
import { collectRevenue } from '../../rules/flow.ts'
import { lacking, move } from '../../rules/moves/move.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

/** The Disasters on the board stay. */
const insure = move({
  schema: z.strictObject({ type: z.literal('insure') }),
  stages: ['insurance'],
  list({ hand }, out) {
    if (holds(hand, DISASTER)) out.push({ type: 'insure' })
  },
  refusal: (player) => lacking(player, DISASTER),
  apply(play) {
    const { ruleset, state, log } = play
    const { seat } = state.turn
    discardFromHand(state, seat, DISASTER)
    log?.push({ type: 'insured', seat })
    collectRevenue(play, { cards: nextDraw(ruleset, state, seat).full, halved: false })
  },
})

const drawHalved = move({
  schema: z.strictObject({ type: z.literal('drawHalved') }),
  stages: ['insurance'],
  list: (_player, out) => out.push({ type: 'drawHalved' }),
  apply: (play) => collectRevenue(play),
})

export const disasterInsurance = optionalRule({
  id: 'disaster-insurance',
  name: 'Disaster Insurance',
  text: 'Before a halved draw, you may discard a Disaster card to draw in full.',
  kind: 'variation',
  amends: { asksBeforeDraw },
  moves: [insure, drawHalved],
  entry: {
    icon: 'insurance',
    paragraph:
      'When a Disaster is about to halve your draw, you may discard a Disaster card and draw in full.',
    rulings: [
      'One card covers one draw, however many Disasters strike you, and they all stay on the board. You are asked even if you hold no Disaster card, because skipping you would give that away.',
    ],
    changes: ['draw', 'disaster'],
  },
})

/** A hand with no Disaster card is still asked, unless the whole table can see that it has none. */
function asksBeforeDraw(ruleset: Ruleset, state: State): boolean {
  const { seat } = state.turn
  const { cards, full } = nextDraw(ruleset, state, seat)
  const faceUp = state.disasters.length + count(state.discard, DISASTER)
  const mayHoldOne = sum(at(state.players, seat).hand) > 0 && faceUp < at(ASSET_CARDS, DISASTER).copies
  if (cards === full || !mayHoldOne) return false
  state.stage = { name: 'insurance' }
  return true
}
