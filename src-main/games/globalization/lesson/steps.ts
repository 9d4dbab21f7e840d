import type { CompanyId } from '../content/companies.ts'
import { isFinalRound } from '../model/queries.ts'
import type { Scene } from '../present/scene.ts'
import type { Action } from '../rules/moves/index.ts'

const STEPS = [
  'welcome',
  'goPublic',
  'offices',
  'auction',
  'reclaim',
  'grow',
  'secondAuction',
  'farewell',
] as const
export const LAST_STEP = STEPS.length

/** A learner who has not reclaimed a company by the end of this round would rather play on alone. */
const ROUNDS_GUIDED = 3

export function stepOf(scene: Scene, moves: readonly Action[]): number {
  return STEPS.indexOf(chapterOf(scene, moves)) + 1
}

function chapterOf({ ruleset, view }: Scene, moves: readonly Action[]): (typeof STEPS)[number] {
  const reclaim = firstReclaim(moves)
  if (view.round > Math.min(reclaim?.round ?? Infinity, ROUNDS_GUIDED) || isFinalRound(ruleset, view))
    return 'farewell'
  const isAuction = turnsEnded(moves) >= view.round
  if (reclaim) return isAuction ? 'secondAuction' : 'grow'
  if (view.round > 1) return 'reclaim'
  if (isAuction) return 'auction'
  if (view.stage.name === 'expenses') return 'welcome'
  return view.turn.wentPublic === null ? 'goPublic' : 'offices'
}

/** The first Broker that the learner played on a company that they had taken public. */
export function firstReclaim(moves: readonly Action[]): { company: CompanyId; round: number } | null {
  const floated: CompanyId[] = []
  for (const [index, move] of moves.entries()) {
    if (move.type === 'goPublic') floated.push(move.company)
    if (move.type === 'broker' && floated.includes(move.company))
      return { company: move.company, round: turnsEnded(moves.slice(0, index)) + 1 }
  }
  return null
}

function turnsEnded(moves: readonly Action[]): number {
  return moves.filter(({ type }) => type === 'endTransactions').length
}
