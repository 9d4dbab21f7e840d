import { SeededChance } from '../engine/chance.ts'
import type { GameAction, Result } from '../engine/game.ts'
import type { Medal } from '../engine/goals.ts'
import { KeyedChance } from '../engine/keyed-chance.ts'
import { at, range } from '../engine/lists.ts'
import type { GameInfo, GameModule, Setup } from '../engine/module.ts'
import { roleOf, tableOf, type Scenario } from '../engine/scenario.ts'
import { medalWon } from '../engine/scenario-scene.ts'
import { botName, type BotName } from '../engine/styles.ts'
import { makeBot, randomAction } from './bots.ts'

export interface Tournament {
  game: string
  bots: BotName[]
  seed: string
  rules: string[]
  pack?: unknown
  /** Every game is then a try at it. The first bot has the player's seat, and the rest are its rivals, in seat order. */
  scenario?: Scenario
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
  /** Only in a scenario. */
  medal?: Medal | null
}

export function gamesADeal({ bots, duplicate }: Pick<Tournament, 'bots' | 'duplicate'>): number {
  return duplicate ? bots.length : 1
}

/** Bots move on one seat each game, and the sides move on by one after each full rotation. */
export function fixture(info: GameInfo, tournament: Tournament, number: number): Fixture {
  const { bots, seed, rules, pack, scenario } = tournament
  if (scenario) return tryAt(info, scenario, `${seed}/${number}`)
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

function tryAt(info: GameInfo, scenario: Scenario, seed: string): Fixture {
  const { setup, aim } = tableOf(info, scenario)
  return { seed, setup, entrants: range(setup.sides.length - 1, 1).toSpliced(aim.seat, 0, 0) }
}

/** The part of a tournament that puts a bot in a scenario's player's seat. */
export function scenarioTournament(info: GameInfo, scenario: Scenario, player: BotName) {
  const { seats, setup } = tableOf(info, scenario)
  const rivals = seats.flatMap(({ bot, style }) => (bot ? botName(bot, style) : []))
  return { game: info.id, bots: [player, ...rivals], rules: setup.rules, scenario }
}

export function playBatch(module: GameModule, batch: Batch): Played[] {
  return range(batch.count, batch.first).map((number) =>
    playFixture(module, batch, fixture(module.info, batch, number)),
  )
}

export function playFixture(module: GameModule, tournament: Tournament, fixed: Fixture): Played {
  const { bots, effort, duplicate, record, scenario } = tournament
  const game = module.rules(fixed.setup)
  const chance = duplicate
    ? new KeyedChance(fixed.seed)
    : SeededChance.from(scenario?.puzzle?.seed ?? fixed.seed)
  const state = game.setup(chance, null, scenario && tableOf(module.info, scenario).start)
  const movers = fixed.entrants.map((entrant, seat) => {
    const name = at(bots, entrant)
    const luck = SeededChance.from(`${fixed.seed}/bot/${seat}`)
    const role = scenario && roleOf(module.info, scenario, seat)
    // Candidates rest only on what the seat knows, so Random can skip making a view.
    if (name === 'random' && role !== 'puzzle rival') return () => randomAction(game, state, luck)
    const bot = makeBot(module, fixed.setup, name, { effort }, role)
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
  const played = { ...fixed, result, positions, rounds: game.round(state), actionCount, actions }
  return scenario ? { ...played, medal: medalWon(module, scenario, state) } : played
}
