import type { Thinkers } from '../ai/thinkers.ts'
import { levelInfo, levels } from '../engine/levels.ts'
import type { Chapter } from '../engine/reference.ts'
import { gameModule, games } from '../games/index.ts'
import type { Saves } from '../saves/saves.ts'
import type { ListQuery } from '../saves/shelf.ts'
import { defaultSettings, newGame, settings, type NewGame, type Settings } from './inputs.ts'
import type { Match } from './match.ts'
import { Matches } from './matches.ts'
import { dealAgain, dealNewGame, usualGame } from './new-game.ts'
import type { Report } from './report.ts'
import type { Catalog, SlotCard, TableUpdate } from './screens.ts'
import { seatCards } from './table-update.ts'
import { Table } from './table.ts'

export const catalog: Catalog = {
  games: games.map(({ info }) => info),
  levels: levels.map((id) => ({ id, ...levelInfo[id] })),
}

/** The rules of a game with none of its optional ones. */
export function printedRules(game: string): Chapter[] {
  const module = gameModule(game)
  const sides = usualGame(module.info).seats.map(({ side }) => side)
  return module.present({ sides, rules: [] }).reference()
}

/** Owns the truth: the saved games, the matches being played and the settings. */
export class Host {
  readonly #saves: Saves
  readonly #thinkers: Thinkers
  readonly #matches: Matches

  constructor(saves: Saves, thinkers: Thinkers, report: Report) {
    this.#saves = saves
    this.#thinkers = thinkers
    this.#matches = new Matches(saves, thinkers, report)
  }

  settings(): Settings {
    return { ...defaultSettings, ...this.#saves.preferences.get('settings', settings.partial()) }
  }

  changeSettings(changes: Partial<Settings>): Settings {
    const defined = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined)
    this.#saves.preferences.set('settings', { ...this.settings(), ...Object.fromEntries(defined) })
    return this.settings()
  }

  lastChoices(game: string): NewGame {
    const { info } = gameModule(game)
    return this.#saves.preferences.get(`new-game/${info.id}`, newGame) ?? usualGame(info)
  }

  start(choices: NewGame): string {
    const record = dealNewGame(choices, this.settings().name)
    return this.#saves.db.write(() => {
      // A seed is for one game: remembering it would deal that game again unasked.
      this.#saves.preferences.set(`new-game/${choices.game}`, { ...choices, seed: undefined })
      return this.#saves.slots.add(record).id
    })
  }

  rematch({ slot }: Match): string {
    return this.#saves.slots.add(dealAgain(slot.name, slot.snapshot)).id
  }

  list(query: ListQuery): SlotCard[] {
    return this.#saves.shelf.list(query).map((slot) => ({ ...slot, seats: seatCards(slot.game, slot) }))
  }

  sitDown(id: string, show: (update: TableUpdate) => void): Table {
    const match = this.#matches.acquire(id)
    try {
      const people = match.snapshot.seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]))
      return new Table(this.#saves, match, people, show)
    } catch (error) {
      this.#matches.release(match)
      throw error
    }
  }

  leave(table: Table): void {
    table.leave()
    this.#matches.release(table.match)
  }

  async close(): Promise<void> {
    this.#matches.stopAll()
    this.#saves.db.close()
    await this.#thinkers.close()
  }
}
