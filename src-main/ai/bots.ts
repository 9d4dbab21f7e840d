import { pick, type Chance } from '../engine/chance.ts'
import type { Game, GameAction } from '../engine/game.ts'
import { at } from '../engine/lists.ts'
import type { Bots, GameModule, Setup } from '../engine/module.ts'
import { scenariosOf, type Role } from '../engine/scenario.ts'
import { botNamed, type BotName } from '../engine/styles.ts'
import { search, type Budget } from './search.ts'

/** A bot is handed a view and its own stream of luck, and nothing else. */
export type Bot = (view: unknown, chance: Chance) => GameAction

export function makeBot(
  module: GameModule,
  setup: Setup,
  name: BotName,
  budget: Budget = { effort: 1 },
  role?: Role,
): Bot {
  if (role === 'puzzle rival') {
    const rival = scenariosOf(module).puzzleRival(setup)
    return (view) => rival.answer(view)
  }
  const game = module.rules(setup)
  const { level, style } = botNamed(name)
  const bots = role ? scenariosOf(module).bots(setup, role.aim) : module.bots(setup, style)
  if (level === 'random') return randomBot(game, bots)
  return (view, chance) => {
    const move = level === 'hard' ? search(game, bots.hard, view, chance, budget) : bots[level](view, chance)
    return bots.character?.manner?.(view, move) ?? move
  }
}

function randomBot(game: Game, { character }: Bots): Bot {
  return (view, chance) => {
    const state = game.imagine(view, chance)
    if (!character) return randomAction(game, state, chance)
    const styled = (move: GameAction) => character.manner?.(view, move) ?? move
    const tempting = chance.die(100) <= character.zeal.random ? game.candidates(state).map(styled) : []
    const own = tempting.filter((move) => character.isSignature(view, move))
    return own.length > 0 ? pick(own, chance) : styled(randomAction(game, state, chance))
  }
}

/** Picks a kind of action first, so that a kind with many forms does not crowd out the rest. */
export function randomAction(game: Game, state: unknown, chance: Chance): GameAction {
  const candidates = game.candidates(state)
  // Those of a kind come together, so each kind lies between two of these edges.
  const edges = []
  let last = ''
  for (let place = 0; place < candidates.length; place++) {
    const { type } = at(candidates, place)
    if (type !== last) edges.push(place)
    last = type
  }
  const kind = chance.below(edges.length)
  const first = at(edges, kind)
  const end = edges[kind + 1] ?? candidates.length
  return at(candidates, first + chance.below(end - first))
}
