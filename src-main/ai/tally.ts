import { medalCount, type Medal } from '../engine/goals.ts'
import { at, sum } from '../engine/lists.ts'
import type { BotName } from '../engine/styles.ts'
import type { Played } from './arena.ts'
import { Margins, type Margin } from './margins.ts'

export interface Standings {
  games: number
  finished: number
  actions: number
  rounds: { median: number; max: number }
  bots: { bot: BotName; winShare: number; low: number; high: number; meanScore: number; margin: Margin }[]
  seats: { seat: string | number; winShare: number }[]
  /** In a scenario, the share of games that earned at least each. */
  medals?: Record<Medal, number>
}

/** A win in parts that two to six winners share evenly. Whole numbers add up alike in any order. */
const wholeWin = 60

/** Sums up a tournament without keeping its games, so memory stays flat. */
export class Tally {
  readonly #bots: { bot: BotName; wins: number; score: number }[]
  readonly #seats = new Map<string | number, { wins: number; games: number; place: number }>()
  readonly #gamesByRounds: number[] = []
  readonly #sides: readonly string[]
  readonly #margins: Margins
  /** By how many medals they earned, the tries at a scenario. */
  readonly #tries = [0, 0, 0, 0]
  #games = 0
  #finished = 0
  #actions = 0

  /** `sides` gives the order in which nations are listed. */
  constructor(bots: readonly BotName[], sides: readonly string[], gamesADeal = 1) {
    this.#bots = bots.map((bot) => ({ bot, wins: 0, score: 0 }))
    this.#sides = sides
    this.#margins = new Margins(bots.length, gamesADeal)
  }

  add({ seed, result, entrants, positions, setup, rounds, actionCount, medal }: Played): void {
    if (medal !== undefined) this.#tries[medalCount(medal)] = at(this.#tries, medalCount(medal)) + 1
    this.#games++
    // A last round that was set on purpose is no stall.
    this.#finished += Number(result.playedOut || setup.length?.rounds !== undefined)
    this.#actions += actionCount
    this.#gamesByRounds[rounds] = (this.#gamesByRounds[rounds] ?? 0) + 1
    this.#margins.add(
      seed,
      this.#bots.map((_, bot) => at(result.scores, entrants.indexOf(bot))),
    )
    entrants.forEach((entrant, seat) => {
      const won = result.winners.includes(seat) ? wholeWin / result.winners.length : 0
      const bot = at(this.#bots, entrant)
      bot.wins += won
      bot.score += at(result.scores, seat)

      const position = at(positions, seat)
      const place = typeof position === 'number' ? position : this.#sides.indexOf(at(setup.sides, seat))
      const { wins, games } = this.#seats.get(position) ?? { wins: 0, games: 0 }
      this.#seats.set(position, { wins: wins + won, games: games + 1, place })
    })
  }

  standings(): Standings {
    const games = this.#games
    const median = (this.#roundsAt(Math.floor((games - 1) / 2)) + this.#roundsAt(Math.floor(games / 2))) / 2
    return {
      games,
      finished: this.#finished,
      actions: this.#actions,
      rounds: { median, max: this.#gamesByRounds.length - 1 },
      bots: this.#bots.map(({ bot, wins, score }, entrant) => {
        const winShare = wins / wholeWin / games
        const margin = this.#margins.of(entrant)
        return { bot, winShare, ...wilsonInterval(winShare, games), meanScore: score / games, margin }
      }),
      seats: [...this.#seats]
        .sort(([, one], [, other]) => one.place - other.place)
        .map(([seat, played]) => ({ seat, winShare: played.wins / wholeWin / played.games })),
      ...(sum(this.#tries) > 0 && {
        medals: {
          bronze: this.#earned('bronze'),
          silver: this.#earned('silver'),
          gold: this.#earned('gold'),
        },
      }),
    }
  }

  #earned(medal: Medal): number {
    return sum(this.#tries.slice(medalCount(medal))) / this.#games
  }

  /** The length of the game at this index, were all games sorted by length. */
  #roundsAt(index: number): number {
    let passed = 0
    return this.#gamesByRounds.findIndex((games: number | undefined) => (passed += games ?? 0) > index)
  }
}

/** Wilson's 95% interval, which stays honest for shares near 0 and 1. */
export function wilsonInterval(share: number, games: number): { low: number; high: number } {
  const z = 1.96
  const shrink = 1 + z ** 2 / games
  const centre = (share + z ** 2 / (2 * games)) / shrink
  const reach = (z / shrink) * Math.sqrt((share * (1 - share)) / games + z ** 2 / (4 * games ** 2))
  // Rounding must not leave the share outside its own interval.
  return {
    low: Math.max(0, Math.min(share, centre - reach)),
    high: Math.min(1, Math.max(share, centre + reach)),
  }
}
