import { z } from 'zod'
import { CRISIS_DECISIONS } from '../../content/decision-lists.ts'
import { listResponses, responseRefusal } from '../crises/choices.ts'
import { respond } from '../crises/respond.ts'
import { responseTo } from '../crises/terms.ts'
import { continueCrises } from '../phases/crisis.ts'
import { continueEnd } from '../phases/end.ts'
import { notNow } from '../refusals.ts'
import { developments, seat } from '../schema-parts.ts'
import { move } from './move.ts'

/** Wider than any rule allows, so that a slip gets the rule's own reason. */
const payment = z.int().min(0).max(999)

/** Any line of a crisis's decision list. */
export const answerCrisis = move({
  schema: z.discriminatedUnion('type', [
    z.strictObject({
      type: z.literal([
        'war',
        'diplomacy',
        'appease',
        'apologise',
        'coverUp',
        'crackDown',
        'suppress',
        'decriminalise',
        'ignore',
      ]),
    }),
    z.strictObject({ type: z.literal(['handOff', 'giveAway']), target: seat }),
    z.strictObject({ type: z.literal(['stimulus', 'austerity', 'reform', 'fund']), boost: payment }),
    z.strictObject({ type: z.literal(['invest', 'aid', 'research', 'recover']), amount: payment }),
    z.strictObject({ type: z.literal('pressure'), cards: developments }),
  ]),
  stages: CRISIS_DECISIONS,
  list: listResponses,
  refusal: (actor, action, decision) =>
    responseTo(decision, action.type) ? responseRefusal(actor, decision, action) : notNow(decision),
  apply(play, action, decision) {
    respond(play, decision, action, false)
    return play.state.phase === 'end' ? continueEnd(play) : continueCrises(play)
  },
})
