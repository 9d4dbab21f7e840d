import { z } from 'zod'
import { at } from '../../../../engine/lists.ts'
import { activePlayer, rivalsOf } from '../../model/queries.ts'
import { handRefusal, targetRefusal } from '../refusals.ts'
import { developments, seat, trait } from '../schema-parts.ts'
import { move } from './move.ts'

export const offer = move({
  schema: z.strictObject({
    type: z.literal('offer'),
    target: seat,
    cards: developments,
    wants: trait.nullable(),
  }),
  stages: ['offer'],
  /** Single cards, paired off with rivals so that each card and each rival comes up. */
  list(actor, out) {
    const { hand } = actor
    const rivals = rivalsOf(actor, actor.seat)
    for (let index = 0; index < Math.max(hand.length, rivals.length); index++) {
      const target = at(rivals, index % rivals.length)
      out.push({ type: 'offer', target, cards: [at(hand, index % hand.length)], wants: null })
    }
  },
  refusal(actor, { target, cards }) {
    if (cards.length === 0) return 'Choose at least one card to offer.'
    return targetRefusal(actor, target) ?? handRefusal(actor.hand, cards)
  },
  apply({ state, log }, { target: rival, cards, wants }) {
    const { seat } = state
    activePlayer(state).offers--
    state.trade = { offered: cards.slice(), wants, returned: [] }
    log?.push({ type: 'offer', seat, rival, reveals: true, secret: { seats: [seat, rival], cards, wants } })
    return { kind: 'answer', rival }
  },
})
