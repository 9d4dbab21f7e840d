import { randomBytes } from 'node:crypto'
import type { Level } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { GameInfo, Setup } from '../../engine/module.ts'
import { packsOf } from '../../engine/packs.ts'
import { inSideOrder, sidesOf } from '../../engine/setup.ts'
import type { Start } from '../../engine/start.ts'
import { gameModule } from '../../games/index.ts'
import type { GameRecord, Snapshot } from '../../saves/records.ts'
import { checked } from '../messages/checked.ts'
import type { NewGame } from '../messages/inputs.ts'
import { deal } from './steps.ts'
import { partsFor } from './parts.ts'
import { dealChallenge, dealScenario } from './scenario-game.ts'
import { stylesDrawn } from './style-lots.ts'

export function freshSeed(): string {
  return randomBytes(16).toString('hex')
}

/** One person in the first seat, against Normal bots. */
export function usualGame({ id, sides, players, draft }: GameInfo): NewGame {
  const seats = sides.slice(0, players.usual).map((side, seat) => ({
    side: side.id,
    ...(draft && { drawn: true }),
    bot: seat === 0 ? null : ('normal' as const),
  }))
  return { game: id, seats, rules: [] }
}

export function startOf(seats: NewGame['seats']): Start {
  return { handicaps: seats.map(({ handicap = 0 }) => handicap) }
}

export function checkPeople(players: readonly { bot: Level | null }[]): void {
  if (players.every(({ bot }) => bot)) throw new Mistake('At least one seat must be a person’s.')
}

/** The part of a setup that names a pack of cards, once its game has accepted them. */
export function packed(game: string, pack: NewGame['pack']): Pick<Setup, 'pack'> {
  return pack ? { pack: checked(packsOf(gameModule(game)).schema, pack.cards, 'pack') } : {}
}

/** The first person at this computer. */
export function ownSeat({ seats }: NewGame): NewGame['seats'][number] | undefined {
  return seats.find(({ bot, lan }) => !bot && !lan)
}

export function dealNewGame(choices: NewGame, ownName: string): GameRecord {
  const { game, seats: asked, rules, pack, length, clock, openHands, seed = freshSeed() } = choices
  const { info } = gameModule(game)
  const seated = inSideOrder(info, asked)
  const setup = {
    sides: seated.map(({ side }) => side),
    rules: [...new Set(rules)],
    ...packed(game, pack),
    ...(length && { length }),
  }
  const parts = partsFor(game, setup)
  checkPeople(seated)

  const own = ownSeat(choices)
  const sides = sidesOf(info, setup)
  const styles = stylesDrawn(info, seated, seed)
  const seats = seated.map((seat, place) => ({
    ...seat,
    style: styles[place],
    name: seat.name ?? (seat === own ? ownName : at(sides, place).name),
  }))
  return deal(parts, {
    name: info.name,
    setup,
    packName: pack?.name,
    start: startOf(seated),
    seats,
    openHands,
    ...(clock && { clock: { seconds: clock } }),
    seed,
  })
}

/** The same table, rules and handicaps, with new dice. A scenario is a new try by this computer's own player. */
export function dealAgain(
  name: string,
  { game, setup, packName, start, scenario, trial, seats, openHands, clock }: Snapshot,
  ownName: string,
): GameRecord {
  if (scenario && trial?.kind === 'challenge') return dealChallenge(scenario, ownName, trial.id)
  if (scenario) return dealScenario(scenario, ownName, freshSeed())
  const players = seats.map(({ name, bot, style, person, lan }) => ({
    name,
    bot: person ? null : bot,
    style,
    lan,
  }))
  return deal(partsFor(game, setup), {
    name,
    setup,
    packName,
    start,
    seats: players,
    openHands,
    clock,
    seed: freshSeed(),
  })
}
