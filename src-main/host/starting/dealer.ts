import { at } from '../../engine/lists.ts'
import { inSideOrder } from '../../engine/setup.ts'
import { gameModule } from '../../games/index.ts'
import type { Saves } from '../../saves/saves.ts'
import type { CampaignRunner } from '../campaign/runner.ts'
import { addNewGame, titleFor } from '../library/titles.ts'
import type { Lobby } from '../lobby/lobby.ts'
import type { SeatChanges } from '../lobby/seat-changes.ts'
import type { Undealt } from '../lobby/undealt.ts'
import { withSidesDrawn } from '../match/lots.ts'
import type { Match } from '../match/match.ts'
import { dealAgain, dealNewGame } from '../match/new-game.ts'
import type { AskedGame, NewCampaign, NewGame } from '../messages/inputs.ts'
import { dealLesson } from '../table/guide.ts'
import type { Choices } from './choices.ts'

interface Room {
  saves: Saves
  choices: Choices
  campaigns: CampaignRunner
  lobby: Lobby
  undealt: Undealt
  seatChanges: SeatChanges
}

/** Starts games and campaigns, and takes the guests along. Each method gives the id of what it started. */
export class Dealer {
  readonly #room: Room

  constructor(room: Room) {
    this.#room = room
  }

  start(choices: NewGame): string {
    const record = dealNewGame(choices, this.#ownName)
    return this.#room.saves.db.write(() => {
      this.#room.choices.remember(choices)
      return addNewGame(this.#room.saves, { ...record, name: titleFor(record.snapshot) })
    })
  }

  /** Sets a game up for guests to gather for. */
  prepare(choices: AskedGame): string {
    const id = this.#room.undealt.prepare(choices)
    this.#room.lobby.offer(id)
    return id
  }

  /** Deals the game that they have gathered for, whoever is ready. */
  startPrepared(undealt: string): string {
    const choices = withSidesDrawn(this.#room.undealt.choices(undealt))
    const seated = inSideOrder(gameModule(choices.game).info, choices.seats)
    const id = this.start(choices)
    this.#room.lobby.carryOver(undealt, id, (player) => seated.indexOf(at(choices.seats, player)))
    this.#room.undealt.forget()
    return id
  }

  startCampaign(choices: NewCampaign): string {
    const id = this.#room.campaigns.start(choices)
    this.#room.lobby.offer(id)
    return id
  }

  startLesson(game: string): string {
    return addNewGame(this.#room.saves, dealLesson(game, this.#ownName))
  }

  rematch({ slot }: Match): string {
    const id = addNewGame(this.#room.saves, dealAgain(slot.name, slot.snapshot, this.#ownName))
    this.#room.lobby.carryOver(slot.id, id)
    if (this.#room.lobby.gameOrCampaign?.id === id) this.#room.seatChanges.nameAfterGuests()
    return id
  }

  get #ownName(): string {
    return this.#room.choices.settings().name
  }
}
