import { randomBytes } from 'node:crypto'
import type { Level } from '../engine/levels.ts'
import { at } from '../engine/lists.ts'
import { Mistake } from '../engine/mistake.ts'
import type { GameInfo } from '../engine/module.ts'
import { gameModule } from '../games/index.ts'
import type { GameRecord, Snapshot } from '../saves/records.ts'
import type { NewGame } from './inputs.ts'
import { deal } from './moves.ts'
import { partsFor } from './parts.ts'

export function freshSeed(): string {
  return randomBytes(16).toString('hex')
}

/** One person in the first seat, against Normal bots. */
export function usualGame({ id, sides, players }: GameInfo): NewGame {
  const seats = sides.slice(0, players.usual).map((side, seat) => ({
    side: side.id,
    bot: seat === 0 ? null : ('normal' as const),
  }))
  return { game: id, seats, rules: [] }
}

export function checkPeople(players: readonly { bot: Level | null }[]): void {
  if (players.filter(({ bot }) => !bot).length !== 1) throw new Mistake('Exactly one seat must be yours.')
}

export function dealNewGame({ game, seats: asked, rules, seed }: NewGame, ownName: string): GameRecord {
  const { info } = gameModule(game)
  const place = (side: string) => info.sides.findIndex(({ id }) => id === side)
  const seated = asked.toSorted((a, b) => place(a.side) - place(b.side))
  const setup = { sides: seated.map(({ side }) => side), rules: [...new Set(rules)] }
  const parts = partsFor(game, setup)
  checkPeople(seated)

  const seats = seated.map(({ name, side, bot }) => ({
    name: name ?? (bot ? at(info.sides, place(side)).name : ownName),
    bot,
  }))
  return deal(parts, { name: info.name, setup, seats, seed: seed ?? freshSeed() })
}

/** The same table and rules, with new dice. */
export function dealAgain(name: string, { game, setup, seats }: Snapshot): GameRecord {
  const players = seats.map(({ name, bot, person }) => ({ name, bot: person ? null : bot }))
  return deal(partsFor(game, setup), { name, setup, seats: players, seed: freshSeed() })
}
