import type { GameAction } from '../engine/game.ts'
import { gameModule } from '../games/index.ts'
import { playBatch, type Batch, type Played } from './arena.ts'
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

export function play(batch: Batch): Played[] {
  return playBatch(gameModule(batch.game), batch)
}
