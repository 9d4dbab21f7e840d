import { gameModule, games } from '../../games/index.ts'
import type { Saves } from '../../saves/saves.ts'
import { ownSeat, usualGame } from '../match/new-game.ts'
import { defaultSettings, newGame, settings, type NewGame, type Settings } from '../messages/inputs.ts'

type OnRename = (before: string, after: string) => Promise<void>

/** What the owner has chosen: the settings, and the last New game of each kind. */
export class Choices {
  readonly #saves: Saves
  readonly #onRename: OnRename

  constructor(saves: Saves, onRename: OnRename) {
    this.#saves = saves
    this.#onRename = onRename
  }

  settings(): Settings {
    return { ...defaultSettings, ...this.#saves.preferences.get('settings', settings.partial()) }
  }

  async changeSettings(changes: Partial<Settings>): Promise<Settings> {
    const defined = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined)
    const before = this.settings()
    const { name = before.name } = changes
    this.#saves.db.write(() => {
      this.#saves.preferences.set('settings', { ...before, ...Object.fromEntries(defined) })
      if (name !== before.name) this.#forgetOwnName()
    })
    if (name !== before.name) await this.#onRename(before.name, name)
    return this.settings()
  }

  lastGame(game: string): NewGame {
    const { info } = gameModule(game)
    return this.#saves.preferences.get(`new-game/${info.id}`, newGame) ?? usualGame(info)
  }

  /** A seed is for one game: remembering it would deal that game again unasked. */
  remember(choices: NewGame): void {
    this.#saves.preferences.set(`new-game/${choices.game}`, { ...choices, seed: undefined })
  }

  /** A name that was typed on New game gives way to a newer one from Settings. */
  #forgetOwnName(): void {
    for (const { info } of games) {
      const choices = this.lastGame(info.id)
      const own = ownSeat(choices)
      if (!own?.name) continue
      const seats = choices.seats.map((seat) => (seat === own ? { ...seat, name: undefined } : seat))
      this.remember({ ...choices, seats })
    }
  }
}
