import type { Tip } from '../../engine/lesson.ts'
import { gameModule } from '../../games/index.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import type { GameRecord } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Match } from '../match/match.ts'
import { dealNewGame } from '../match/new-game.ts'

export function dealLesson(game: string, ownName: string): GameRecord {
  const { seed, sides, learner, opponent } = gameModule(game).lesson
  const seats = sides.map((side, seat) => ({ side, bot: seat === learner ? null : opponent }))
  const { name, snapshot, rounds } = dealNewGame({ game, seats, rules: [], seed }, ownName)
  return { name: `My first ${name}`, snapshot: { ...snapshot, guided: true }, rounds }
}

/** Only for the page of the seat that is asked, since a tip speaks of its hand. */
export function tipFor({ slots }: Saves, { parts, snapshot, slot, toAct }: Match): Tip | null {
  if (!snapshot.guided) return null
  const { lesson } = parts.module
  const record = toAct === lesson.learner ? unlessDamaged(() => slots.record(slot.id)) : null
  if (!record) return null
  const moves = record.rounds
    .flatMap(({ steps }) => steps)
    .flatMap(({ move }) => (move?.seat === lesson.learner ? [move.action] : []))
  return lesson.tip(parts.game.view(snapshot.state, lesson.learner), moves)
}
