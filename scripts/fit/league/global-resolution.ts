import { at } from '../../../src-main/engine/lists.ts'
import { worstFirst } from '../../../src-main/games/global-resolution/bot/cards.ts'
import { fittedJudgement } from '../../../src-main/games/global-resolution/bot/fitted.ts'
import type { Judgement } from '../../../src-main/games/global-resolution/bot/outlook.ts'
import {
  chooseAnswer,
  chooseConfirmation,
  offerOf,
} from '../../../src-main/games/global-resolution/bot/trades.ts'
import { OFFERS_A_TURN } from '../../../src-main/games/global-resolution/content/limits.ts'
import { rivalsOf } from '../../../src-main/games/global-resolution/model/queries.ts'
import veteran from './global-resolution-veteran.json' with { type: 'json' }

const first = fittedJudgement(veteran)

/** Hard's first weights, with no corrections. It meets any offer that gains it something. */
export const VETERAN: Judgement = {
  ...first,
  answer: chooseAnswer,
  confirm: chooseConfirmation,
  weights: { ...first.weights, leastEdge: 0.225, stinginess: 0, envy: 0, weariness: 0 },
}

/** Makes every offer that the rules allow, of its worst card, then its worst two, then three. */
export function pest(plain: Judgement): Judgement {
  return {
    ...plain,
    offer(outlook) {
      const { view, seat, player } = outlook
      const made = OFFERS_A_TURN - player.offers
      const rivals = rivalsOf(view, seat)
      const target = at(rivals, (view.turn + made) % rivals.length)
      return offerOf(outlook, target, worstFirst(outlook).slice(0, made + 1))
    },
  }
}
