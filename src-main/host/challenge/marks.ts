import type { Thinkers } from '../../ai/thinkers.ts'
import type { Level } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { within, type Pause } from '../../engine/pause.ts'
import { marginOf } from '../../engine/standings.ts'
import type { Snapshot } from '../../saves/records.ts'
import { questionFor } from '../match/bot-turns.ts'
import { partsOf } from '../match/parts.ts'
import { play } from '../match/steps.ts'
import type { Mark } from './challenge.ts'

/** Each with its part of the progress bar. */
const setters = [
  ['easy', 0, 0.15],
  ['normal', 0.15, 0.3],
  ['hard', 0.3, 1],
] as const

/** The bots play to win, as in any game: the goals are what they are about to set. */
export async function marksOn(start: Snapshot, thinkers: Thinkers, pause: Pause): Promise<Mark[]> {
  const dealt = { ...start }
  delete dealt.scenario
  const marks = []
  for (const [level, from, to] of setters)
    marks.push({ level, margin: await marginBy(level, dealt, thinkers, within(pause, from, to)) })
  return marks
}

/** The rivals are asked exactly as at the table, so they answer the player as they answered the bot. */
async function marginBy(level: Level, dealt: Snapshot, thinkers: Thinkers, pause: Pause): Promise<number> {
  const parts = partsOf(dealt)
  let snapshot = dealt
  for (let seat = parts.game.toAct(snapshot.state); seat !== null; seat = parts.game.toAct(snapshot.state)) {
    const { bot } = at(snapshot.seats, seat)
    const action = await thinkers.think(questionFor(parts, snapshot, seat, bot ?? level))
    snapshot = play(parts, snapshot, { seat, action, by: 'bot' }).snapshot
    await pause((snapshot.round - 1) / (dealt.setup.length?.rounds ?? Infinity))
  }
  return marginOf(
    at(snapshot.course, snapshot.course.length - 1),
    dealt.seats.findIndex(({ person }) => person),
  )
}
