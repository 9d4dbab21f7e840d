import type { Lesson, Tip } from '../engine/lesson.ts'
import { Mistake } from '../engine/mistake.ts'
import { gameModule } from '../games/index.ts'
import { unlessDamaged } from '../saves/failures.ts'
import type { GameRecord } from '../saves/records.ts'
import type { Saves } from '../saves/saves.ts'
import type { Match } from './match.ts'
import { dealNewGame } from './new-game.ts'

function lessonOf(game: string): Lesson {
  const { lesson } = gameModule(game)
  if (!lesson) throw new Mistake('This game has no guide.')
  return lesson
}

export function dealLesson(game: string, ownName: string): GameRecord {
  const { seed, sides, learner, opponent } = lessonOf(game)
  const seats = sides.map((side, seat) => ({ side, bot: seat === learner ? null : opponent }))
  const { name, snapshot, rounds } = dealNewGame({ game, seats, rules: [], seed }, ownName)
  return { name: `My first ${name}`, snapshot: { ...snapshot, guided: true }, rounds }
}

/** Only for the page of the seat that is asked, since a tip speaks of its hand. */
export function tipFor({ slots }: Saves, { parts, snapshot, slot, toAct }: Match): Tip | null {
  if (!snapshot.guided) return null
  const lesson = lessonOf(snapshot.game)
  const record = toAct === lesson.learner ? unlessDamaged(() => slots.record(slot.id)) : null
  if (!record) return null
  const moves = record.rounds
    .flatMap(({ steps }) => steps)
    .flatMap(({ move }) => (move?.seat === lesson.learner ? [move.action] : []))
  return lesson.tip(parts.game.view(snapshot.state, lesson.learner), moves)
}
