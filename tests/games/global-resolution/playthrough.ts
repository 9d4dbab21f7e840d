import { makeBot, randomAction } from '../../../src-main/ai/bots.ts'
import { SeededChance, shuffle } from '../../../src-main/engine/chance.ts'
import { range, sum } from '../../../src-main/engine/lists.ts'
import { NATION_IDS } from '../../../src-main/games/global-resolution/content/nations.ts'
import { globalResolution } from '../../../src-main/games/global-resolution/index.ts'

/** Plays a seeded game with a level for each seat, calling `watch` before each action. Hard does not search. */
export function playThrough(seed, levels, watch = undefined, rules = []) {
  const chance = SeededChance.from(seed)
  const whim = SeededChance.from(`${seed} bots`)
  const dealt = shuffle([...NATION_IDS], whim).slice(0, levels.length)
  const setup = { sides: NATION_IDS.filter((id) => dealt.includes(id)), rules }
  const game = globalResolution.rules(setup)
  const bots = levels.map((level) => makeBot(globalResolution, setup, level, { effort: 0 }))
  const events = []
  const state = game.setup(chance, events)
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const action =
      levels[seat] === 'random' ? randomAction(game, state, whim) : bots[seat](game.view(state, seat), whim)
    const refusal = game.refusal(state, action)
    if (refusal) throw new Error(`${JSON.stringify(action)}: ${refusal}`)
    watch?.(game, state)
    game.apply(state, action, chance, events)
  }
  return { ...game.result(state), events }
}

/** How a level fares in duels with another, from each seat in turn. */
export function winShare(level, other, games) {
  const shares = range(games).map((number) => {
    const seat = number % 2
    const { winners } = playThrough(`duel ${Math.floor(number / 2)}`, [other, other].with(seat, level))
    return winners.includes(seat) ? 1 / winners.length : 0
  })
  return sum(shares) / games
}

/** Lets a bot of this level play a scenario for as long as it is asked one kind of decision. */
export function playOut(game, level, kind) {
  const bot = makeBot(globalResolution, game.setup, level, { effort: 0 })
  const { actor } = game
  const whim = SeededChance.from('play out')
  const actions = []
  while (game.actor === actor && game.state.decision.kind === kind) {
    actions.push(bot(game.view(actor), whim))
    game.choose(actions.at(-1).type, actions.at(-1))
  }
  return actions
}
