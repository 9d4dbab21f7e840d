import type { Thinkers } from '../../ai/thinkers.ts'
import { gameModule } from '../../games/index.ts'
import type { Paging } from '../../saves/order.ts'
import type { Saves } from '../../saves/saves.ts'
import { ownBest } from '../library/own-best.ts'
import type { Tasks } from '../library/tasks.ts'
import { addNewGame } from '../library/titles.ts'
import { dealChallenge } from '../match/scenario-game.ts'
import type { ChallengeCard } from '../messages/challenges.ts'
import { challengeFor, noMarks, type Mark } from './challenge.ts'
import { newCode, readCode, type Code } from './code.ts'
import { marksOn } from './marks.ts'

/** They store nothing of their own: a game carries its marks, and the career its result. */
export class Challenges {
  readonly #saves: Saves
  readonly #thinkers: Thinkers
  readonly #tasks: Tasks
  readonly #ownName: () => string

  constructor(saves: Saves, thinkers: Thinkers, tasks: Tasks, ownName: () => string) {
    this.#saves = saves
    this.#thinkers = thinkers
    this.#tasks = tasks
    this.#ownName = ownName
  }

  /** Gives the id of the new game. */
  begin(asked: { game: string } | { code: string }): Promise<string> {
    const code = 'code' in asked ? readCode(asked.code) : newCode(gameModule(asked.game))
    return this.#tasks.run('Easy, Normal and Hard are playing your seat', async (pause) => {
      const marks = await marksOn(this.#deal(code, noMarks).snapshot, this.#thinkers, pause)
      return addNewGame(this.#saves, this.#deal(code, marks))
    })
  }

  /** Those that have been finished, the one played last first. */
  played(paging: Paging): ChallengeCard[] {
    return this.#saves.career.tried('challenge', paging).map((code) => {
      const best = ownBest(this.#saves, this.#ownName(), 'challenge', code)
      return {
        code,
        best: best && { game: best.game, medal: best.medal, margin: best.margin, tries: best.tries },
      }
    })
  }

  #deal(code: Code, marks: Mark[]) {
    return dealChallenge(challengeFor(code, marks), this.#ownName(), code.text)
  }
}
