import type { GameAction } from '../engine/game.ts'
import { gameModule } from '../games/index.ts'
import { playBatch, type Batch, type Played } from './arena.ts'
import type { Advice } from './coaching/advice.ts'
import type { Cost } from './coaching/cost.ts'
import * as coaching from './coaching/tasks.ts'
import type { Verdict } from './judge.ts'
import { answer, verdict, type Case, type Question } from './thinking.ts'

// The entry of every worker thread. It hands game modules to the rest of the AI, which names none.

export { unseal } from '../saves/unseal.ts'

export function think(question: Question): GameAction {
  return answer(gameModule(question.game), question)
}

export function judge(move: Case): Verdict | null {
  return verdict(gameModule(move.game), move)
}

export function advise(question: Question): Advice {
  return coaching.advice(gameModule(question.game), question)
}

export function costs(study: coaching.CostStudy): (Cost | null)[] {
  return coaching.costs(gameModule(study.game), study)
}

export function luck(study: coaching.LuckStudy): number[] {
  return coaching.luck(gameModule(study.game), study)
}

export function play(batch: Batch): Played[] {
  return playBatch(gameModule(batch.game), batch)
}
