import { setTimeout as delay } from 'node:timers/promises'
import type { Thinkers } from '../../ai/thinkers.ts'
import { answer, type Question } from '../../ai/thinking.ts'
import { SeededChance } from '../../engine/chance.ts'
import type { GameAction, Seat } from '../../engine/game.ts'
import type { Level } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { explain, type Report } from '../../engine/report.ts'
import { roleOf } from '../../engine/scenario.ts'
import { Overtaken } from '../../saves/failures.ts'
import { hasConceded } from '../../saves/marks.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Settings } from '../messages/inputs.ts'
import type { Match } from './match.ts'
import { play } from './steps.ts'
import type { Parts } from './parts.ts'

/** The deadline leaves room within a second for the last rollout and the way back. */
const liveBudget = { effort: 1, deadlineMs: 900 }

/** With nobody to wait for, a game would be over before its player could take the seat back. */
const standInPauseMs: Record<Settings['speed'], number> = { instant: 150, brisk: 700, slow: 1500 }

/** What bots need of their host. */
export interface BotRoom {
  thinkers: Thinkers
  report: Report
  speed: () => Settings['speed']
  /** How long they leave the cores to the pages that are drawing a person's move. */
  drawingMs: number
}

/** A bot's luck is its own, and follows from the position, so a resumed game goes on as it would have. */
export function questionFor({ module, game }: Parts, snapshot: Snapshot, seat: Seat, level: Level): Question {
  const { scenario, seed, keyed, round, logged } = snapshot
  const { style, person } = at(snapshot.seats, seat)
  const role = scenario && roleOf(module.info, scenario, seat)
  return {
    game: snapshot.game,
    setup: snapshot.setup,
    level,
    style,
    // A person may have played on from a replay in a puzzle rival's seat.
    role: person && role === 'puzzle rival' ? undefined : role,
    view: game.view(snapshot.state, seat),
    // With keyed dice, neither the length of the log nor the speed of the machine may change a move.
    chance: SeededChance.from(`${seed}/bot/${keyed ? `${seat}/${round}` : logged}`).save(),
    budget: keyed ? { effort: 1 } : liveBudget,
  }
}

/** Plays a match's bots whenever one is to act, until it is stopped. */
export class BotTurns {
  readonly #match: Match
  readonly #room: BotRoom
  readonly #stopListening: () => void
  #thinking: { turn: string; controller: AbortController } | null = null

  constructor(match: Match, room: BotRoom) {
    this.#match = match
    this.#room = room
    this.#stopListening = match.listen(({ steps }) => {
      this.#check(steps.some(({ move }) => move?.by === 'person') ? room.drawingMs : 0)
    })
    this.#check(0)
  }

  stop(): void {
    this.#stopListening()
    this.#cancel()
  }

  #cancel(): void {
    this.#thinking?.controller.abort()
    this.#thinking = null
  }

  #check(waitMs: number): void {
    const { toAct: seat, snapshot, trouble } = this.#match
    const level = seat === null || trouble ? null : at(snapshot.seats, seat).bot
    const turn = `${snapshot.revision}/${String(level)}`
    if (this.#thinking?.turn === turn) return
    this.#cancel()
    if (seat === null || !level) return
    this.#thinking = { turn, controller: new AbortController() }
    void this.#takeTurn(seat, level, waitMs, this.#thinking.controller.signal)
  }

  async #takeTurn(seat: Seat, level: Level, waitMs: number, signal: AbortSignal): Promise<void> {
    const match = this.#match
    try {
      const question = questionFor(match.parts, match.snapshot, seat, level)
      const [action] = await Promise.all([this.#choose(question, waitMs, signal), this.#pause(seat)])
      if (signal.aborted || !action) return
      this.#thinking = null
      match.advance([play(match.parts, match.snapshot, { seat, action, by: 'bot' })])
    } catch (error) {
      // An overtaken match has already reloaded and gone on.
      if (!(error instanceof Overtaken)) match.holdUp(explain(error, this.#room.report))
    }
  }

  async #pause(seat: Seat): Promise<void> {
    const { seats } = this.#match.snapshot
    const mayReturn = at(seats, seat).person && !hasConceded(this.#match.snapshot, seat)
    if (mayReturn && seats.every(({ bot }) => bot)) await delay(standInPauseMs[this.#room.speed()])
  }

  /** Whatever goes wrong in a worker costs one Normal move, and never the game. */
  async #choose(question: Question, waitMs: number, signal: AbortSignal): Promise<GameAction | null> {
    const { module, game } = this.#match.parts
    const { state } = this.#match.snapshot
    try {
      if (waitMs > 0) await delay(waitMs, null, { signal })
      const action = module.schemas.action.parse(await this.#room.thinkers.think(question, signal))
      const refusal = game.refusal(state, action)
      if (refusal) throw new Error(refusal)
      return action
    } catch (error) {
      if (signal.aborted) return null
      this.#room.report(`The ${question.level} bot gave no move, so Normal moved for it: ${String(error)}`)
      return answer(module, { ...question, level: 'normal' })
    }
  }
}
