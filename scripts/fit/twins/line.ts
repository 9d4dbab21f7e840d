import { SeededChance } from '../../../src-main/engine/chance.ts'
import type { Game, Seat } from '../../../src-main/engine/game.ts'
import { KeyedChance } from '../../../src-main/engine/keyed-chance.ts'
import { at } from '../../../src-main/engine/lists.ts'
import {
  outlookFrom,
  type Judgement,
  type Outlook,
} from '../../../src-main/games/global-resolution/bot/outlook.ts'
import type { Ruleset } from '../../../src-main/games/global-resolution/model/ruleset.ts'
import type { State } from '../../../src-main/games/global-resolution/model/state.ts'
import { withRuleset } from '../../../src-main/games/global-resolution/model/view.ts'
import type { Action } from '../../../src-main/games/global-resolution/rules/moves/index.ts'
import type { Types } from '../../../src-main/games/global-resolution/rules/types.ts'
import { handsInStep } from '../global-resolution-deck.ts'
import type { Player } from '../self-play.ts'

export interface Table {
  game: Game<Types>
  ruleset: Ruleset
  players: Player<Types>[]
  seed: string
}

/** One way that a game of Global Resolution goes. Its twins meet the same dice, crises and hands. */
export class Line {
  readonly table
  readonly dice
  readonly state
  readonly #whims
  readonly #stackDeck

  constructor(table: Table, dice = new KeyedChance(table.seed), state: State = table.game.setup(dice, null)) {
    this.table = table
    this.dice = dice
    this.state = state
    this.#whims = SeededChance.from(`${table.seed}/whims`)
    this.#stackDeck = handsInStep(table.ruleset, table.seed)
  }

  twin(): Line {
    const { table, dice, state } = this
    return new Line(table, new KeyedChance(table.seed, dice.save(), dice.uses), table.game.clone(state))
  }

  /** Null once the game is over. */
  get toAct(): Seat | null {
    return this.table.game.toAct(this.state)
  }

  outlook(judgement: Judgement, seat: Seat): Outlook {
    const { game, ruleset } = this.table
    return outlookFrom(withRuleset(ruleset, game.view(this.state, seat)), judgement, seat)
  }

  choice(seat: Seat): Action {
    return at(this.table.players, seat)(this.table.game.view(this.state, seat), this.#whims)
  }

  play(action: Action): void {
    this.#stackDeck(this.state)
    this.table.game.apply(this.state, action, this.dice, null)
  }

  /** Plays on until that turn's cards are drawn, or the game ends. */
  playTo(turn: number): this {
    for (let seat = this.toAct; seat !== null && !this.opens(turn); seat = this.toAct)
      this.play(this.choice(seat))
    return this
  }

  /** Whether this is that turn's first move. Nobody makes an offer, so each seat has one move in the Trade phase. */
  opens(turn: number): boolean {
    const { state } = this
    return state.turn === turn && state.phase === 'trade' && state.seat === 0
  }
}
