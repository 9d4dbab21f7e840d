import type { Tip } from '../../engine/lesson.ts'
import { gameModule } from '../../games/index.ts'
import type { GameRecord, Snapshot } from '../../saves/records.ts'
import { dealNewGame } from '../match/new-game.ts'
import type { Chronicle } from './chronicle.ts'

export function dealLesson(game: string, ownName: string): GameRecord {
  const { seed, sides, learner, opponent } = gameModule(game).lesson
  const seats = sides.map((side, seat) => ({ side, bot: seat === learner ? null : opponent }))
  const { name, snapshot, rounds } = dealNewGame({ game, seats, rules: [], seed }, ownName)
  return { name: `My first ${name}`, snapshot: { ...snapshot, guided: true }, rounds }
}

/** Only for the page of the seat that is asked, since a tip speaks of its hand. */
export function tipFor(chronicle: Chronicle, snapshot: Snapshot): Tip | null {
  const { game, module } = chronicle.parts
  const { lesson } = module
  if (!snapshot.guided || game.toAct(snapshot.state) !== lesson.learner) return null
  const moves = chronicle.moves(snapshot).filter(({ seat }) => seat === lesson.learner)
  return lesson.tip(
    game.view(snapshot.state, lesson.learner),
    moves.map(({ action }) => action),
  )
}
