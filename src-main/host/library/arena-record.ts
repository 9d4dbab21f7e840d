import type { Played, Tournament } from '../../ai/arena.ts'
import { levelInfo } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { sidesOf } from '../../engine/setup.ts'
import { botNamed, styleOf } from '../../engine/styles.ts'
import { extend, type GameRecord } from '../../saves/records.ts'
import { deal, play } from '../match/steps.ts'
import { partsFor } from '../match/parts.ts'

/** Plays a tournament game again from its seed and actions, this time with its log and checkpoints. */
export function recordOf(
  { game, bots, scenario, duplicate }: Tournament,
  { seed, setup, entrants, actions }: Played,
): GameRecord {
  const parts = partsFor(game, setup)
  const { info } = parts.module
  const players = entrants.map((entrant) => botNamed(at(bots, entrant)))
  const seats = sidesOf(info, setup).map(({ name }, seat) => ({
    name,
    bot: at(players, seat).level,
    style: at(players, seat).style,
  }))
  const titles = players.map(
    ({ level, style }) => levelInfo[level].name + (style ? ` ${styleOf(info, style).name}` : ''),
  )
  const name = `${titles.join(', ')} (seed ${seed})`
  const record = deal(parts, {
    name,
    setup,
    scenario,
    seats,
    seed: scenario?.puzzle?.seed ?? seed,
    keyed: duplicate,
  })
  for (const action of actions) {
    const seat = parts.game.toAct(record.snapshot.state) ?? 0
    extend(record, play(parts, record.snapshot, { seat, action, by: 'bot' }))
  }
  return record
}
