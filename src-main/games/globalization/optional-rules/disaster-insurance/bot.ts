import { counted } from '../../../../engine/words.ts'
import type { Judge } from '../../bot/judge.ts'
import { CARD_CASH, chanceOfDefault, chanceOfMeeting } from '../../bot/odds.ts'
import { nextDraw } from '../../model/finances.ts'
import type { Action, ActionOf } from '../../rules/moves/index.ts'

/** A Disaster card could hold a private auction instead, which is worth about this many cards. */
const WORTH_IN_CARDS = 3
/** In the last turn, it is also spent to take this much off the chance of a default. */
const WORTH_IN_RISK = 0.1

/** The cards that a Disaster card would add to the draw. */
function cardsSaved({ ruleset, view, now }: Judge): number {
  return nextDraw(ruleset, view, now.seat).full - now.draw
}

export function insureOrNot(judge: Judge): Action {
  const { now } = judge
  const saved = cardsSaved(judge)
  const full = now.draw + saved
  const insuredRisk = 1 - chanceOfMeeting(now.cash + full * CARD_CASH - now.expenses, full)
  const savesGame = judge.final && chanceOfDefault(now) - insuredRisk > WORTH_IN_RISK
  return { type: now.disasters > 0 && (saved >= WORTH_IN_CARDS || savesGame) ? 'insure' : 'drawHalved' }
}

export function whyInsure(judge: Judge, { type }: ActionOf<'insure' | 'drawHalved'>): string {
  const { draw, disasters } = judge.now
  const saved = cardsSaved(judge)
  if (type === 'insure') return `One Disaster card takes this draw from ${draw} to ${draw + saved} cards.`
  if (disasters === 0) return 'You have no Disaster card to insure with.'
  return `Insuring would save only ${counted(saved, 'card')}, and the Disaster card has other uses.`
}
