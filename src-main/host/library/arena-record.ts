import type { Played, Tournament } from '../../ai/arena.ts'
import { levelInfo } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { extend, type GameRecord } from '../../saves/records.ts'
import { deal, play } from '../match/steps.ts'
import { partsFor } from '../match/parts.ts'

/** Plays a tournament game again from its seed and actions, this time with its log and checkpoints. */
export function recordOf({ game, bots }: Tournament, { seed, setup, entrants, actions }: Played): GameRecord {
  const parts = partsFor(game, setup)
  const { info } = parts.module
  const levels = entrants.map((entrant) => at(bots, entrant))
  const seats = info.sides
    .filter(({ id }) => setup.sides.includes(id))
    .map(({ name }, seat) => ({ name, bot: at(levels, seat) }))
  const name = `${levels.map((level) => levelInfo[level].name).join(', ')} (seed ${seed})`
  const record = deal(parts, { name, setup, seats, seed })
  for (const action of actions) {
    const seat = parts.game.toAct(record.snapshot.state) ?? 0
    extend(record, play(parts, record.snapshot, { seat, action, by: 'bot' }))
  }
  return record
}
