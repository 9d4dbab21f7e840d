import { pick, SeededChance } from '../../../src-main/engine/chance.ts'
import { bots } from '../../../src-main/games/globalization/bot/index.ts'
import { rules } from '../../../src-main/games/globalization/rules/index.ts'
import { setupFor } from './scenario.ts'

/** Plays a whole game between `normal` and `random` bots. `watch` sees each decision before it is made. */
export function playOut(levels, seed, watch = undefined, optionalRules = []) {
  const setup = setupFor(levels.length, optionalRules)
  const game = rules(setup)
  const { normal } = bots(setup)
  const chance = SeededChance.from(seed)
  const events = []
  const state = game.setup(chance, events)
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    watch?.(game, state, chance)
    const action =
      levels[seat] === 'normal' ? normal(game.view(state, seat), chance) : anyMove(game, state, chance)
    const reason = game.refusal(state, action)
    if (reason) throw new Error(`${seed}: ${JSON.stringify(action)} was refused: ${reason}`)
    game.apply(state, action, chance, events)
  }
  return { ...game.result(state), rounds: game.round(state), events }
}

function anyMove(game, state, chance) {
  const kinds = Map.groupBy(game.candidates(state), ({ type }) => type)
  return pick(pick([...kinds.values()], chance), chance)
}
