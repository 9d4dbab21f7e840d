import { SeededChance } from '../engine/chance.ts'
import type { GameAction, Result } from '../engine/game.ts'
import { KeyedChance } from '../engine/keyed-chance.ts'
import { at, range } from '../engine/lists.ts'
import type { GameInfo, GameModule, Setup } from '../engine/module.ts'
import type { BotName } from '../engine/styles.ts'
import { makeBot, randomAction } from './bots.ts'

export interface Tournament {
  game: string
  bots: BotName[]
  seed: string
  rules: string[]
  pack?: unknown
  /** The share of its full thinking that Hard does. */
  effort: number
  /** Each deal is played once for each rotation of the bots, with keyed dice. */
  duplicate?: boolean
  /** Return every action, so that the games can be stored. */
  record: boolean
}

/** Some of a tournament's games, by number. */
export interface Batch extends Tournament {
  first: number
  count: number
}

/** One game of a tournament. It depends on the game's number alone, and not on which thread plays it. */
export interface Fixture {
  /** The games of one deal share it. */
  seed: string
  setup: Setup
  /** For each seat, an index into the tournament's bots. */
  entrants: number[]
}

export interface Played extends Fixture {
  result: Result
  positions: (string | number)[]
  rounds: number
  actionCount: number
  actions: GameAction[]
}

export function gamesADeal({ bots, duplicate }: Pick<Tournament, 'bots' | 'duplicate'>): number {
  return duplicate ? bots.length : 1
}

/** Bots move on one seat each game, and the sides move on by one after each full rotation. */
export function fixture(info: GameInfo, tournament: Tournament, number: number): Fixture {
  const { bots, seed, rules, pack } = tournament
  const seats = bots.length
  const sides = range(seats, Math.floor(number / seats))
    .map((place) => place % info.sides.length)
    .sort((a, b) => a - b)
    .map((place) => at(info.sides, place).id)
  return {
    seed: `${seed}/${Math.floor(number / gamesADeal(tournament))}`,
    setup: { sides, rules, ...(pack === undefined ? {} : { pack }) },
    entrants: range(seats, number).map((entrant) => entrant % seats),
  }
}

export function playBatch(module: GameModule, batch: Batch): Played[] {
  return range(batch.count, batch.first).map((number) =>
    playFixture(module, batch, fixture(module.info, batch, number)),
  )
}

function playFixture(module: GameModule, tournament: Tournament, fixed: Fixture): Played {
  const { bots, effort, duplicate, record } = tournament
  const game = module.rules(fixed.setup)
  const chance = duplicate ? new KeyedChance(fixed.seed) : SeededChance.from(fixed.seed)
  const state = game.setup(chance, null)
  const movers = fixed.entrants.map((entrant, seat) => {
    const name = at(bots, entrant)
    const luck = SeededChance.from(`${fixed.seed}/bot/${seat}`)
    // Candidates rest only on what the seat knows, so Random can skip making a view.
    if (name === 'random') return () => randomAction(game, state, luck)
    const bot = makeBot(module, fixed.setup, name, { effort })
    return () => bot(game.view(state, seat), luck)
  })

  const actions: GameAction[] = []
  let actionCount = 0
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const action = at(movers, seat)()
    const refusal = game.refusal(state, action)
    if (refusal) throw new Error(`A bot broke the rules in game ${fixed.seed}: ${refusal}`)
    game.apply(state, action, chance, null)
    actionCount++
    if (record) actions.push(action)
  }

  const result = game.result(state)
  if (!result) throw new Error(`Game ${fixed.seed} stopped without a result.`)
  const positions = fixed.entrants.map((_, seat) => game.position(state, seat))
  return { ...fixed, result, positions, rounds: game.round(state), actionCount, actions }
}
