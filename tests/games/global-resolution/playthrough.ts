import { pick, SeededChance, shuffle } from '../../../src-main/engine/chance.ts'
import { bots } from '../../../src-main/games/global-resolution/bot/index.ts'
import { NATION_IDS } from '../../../src-main/games/global-resolution/data/nations.ts'
import { rules } from '../../../src-main/games/global-resolution/rules.ts'

/** Plays a seeded game with a level for each seat, calling `watch` before each action. */
export function playThrough(seed, levels, watch = undefined) {
  const chance = SeededChance.from(seed)
  const whim = SeededChance.from(`${seed} bots`)
  const dealt = shuffle([...NATION_IDS], whim).slice(0, levels.length)
  const game = rules({ sides: NATION_IDS.filter((id) => dealt.includes(id)), rules: [] })
  const { normal } = bots()
  const events = []
  const state = game.setup(chance, events)
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const action =
      levels[seat] === 'normal'
        ? normal(game.view(state, seat), whim)
        : randomAction(game.candidates(state), whim)
    const refusal = game.refusal(state, action)
    if (refusal) throw new Error(`${JSON.stringify(action)}: ${refusal}`)
    watch?.(game, state)
    game.apply(state, action, chance, events)
  }
  return { ...game.result(state), events }
}

function randomAction(candidates, chance) {
  const kind = pick([...new Set(candidates.map(({ type }) => type))], chance)
  return pick(
    candidates.filter(({ type }) => type === kind),
    chance,
  )
}
