import { at, sum } from '../../../../engine/lists.ts'
import { counted } from '../../../../engine/words.ts'
import type { Judge } from '../../bot/judge.ts'
import { afterAllElse, type Move } from '../../bot/move.ts'
import { CARD_CASH } from '../../bot/odds.ts'
import type { Prospect } from '../../bot/prospect.ts'
import type { RegionId } from '../../content/regions.ts'
import { stageOf } from '../../model/queries.ts'
import type { Appeal } from '../../model/state.ts'
import type { Action, ActionOf } from '../../rules/moves/index.ts'
import { RELIEF_PRICE, stillNeeded } from './rule.ts'

/** The most that it gives for each card that comes back to its draw. The next Disaster is never far off. */
const PRICE_OF_A_CARD = 15

function cardsRegained(judge: Judge, prospect: Prospect, region: RegionId): number {
  if (judge.turnsLeft(prospect.seat) === 0) return 0
  return prospect.withDisasters(judge.view.disasters.filter((other) => other !== region)).draw - prospect.draw
}

/** The most that it would pledge: only cash that it can spare, and less for what rivals would regain too. */
function limit(judge: Judge, region: RegionId): number {
  const { now, rivals } = judge
  const theirs = sum(rivals.map((rival) => rival.weight * cardsRegained(judge, rival.now, region)))
  const worth = Math.floor(PRICE_OF_A_CARD * (cardsRegained(judge, now, region) - theirs))
  return Math.max(0, Math.min(worth, now.cash - now.debt, stillNeeded(judge.view)))
}

/** It troubles the table only with an appeal that the others who suffer could bring to the price. */
export function appealing(judge: Judge, region: RegionId): Move | null {
  const amount = limit(judge, region)
  const hopes = judge.rivals.map(({ now }) => {
    const cash = at(judge.view.players, now.seat).handSize * CARD_CASH
    return Math.min(cash, PRICE_OF_A_CARD * cardsRegained(judge, now, region))
  })
  if (amount === 0 || amount + sum(hopes) < RELIEF_PRICE) return null
  return afterAllElse({ type: 'appeal', region, amount })
}

export function pledge(judge: Judge, { region }: Appeal): Action {
  return { type: 'pledge', amount: limit(judge, region) }
}

export function whyPledge(judge: Judge, action: ActionOf<'appeal' | 'pledge'>): string {
  const { region } = action.type === 'appeal' ? action : stageOf(judge.view, 'appeal')
  const regained = cardsRegained(judge, judge.now, region)
  if (regained === 0) return 'Relief would add nothing to any draw of yours.'
  const adds = `Relief would add ${counted(regained, 'card')} to your draw`
  return action.amount > 0
    ? `${adds}, and you pay nothing unless the appeal succeeds.`
    : `${adds}, but your cash is better kept.`
}
