import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { bots } from '../../../../src-main/games/global-resolution/bot/index.ts'
import { NATION_IDS } from '../../../../src-main/games/global-resolution/content/nations.ts'
import { orders } from '../../../../src-main/games/global-resolution/orders/index.ts'
import { rules } from '../../../../src-main/games/global-resolution/rules/index.ts'

/**
 * Plays a six-player game in which one seat has the suggested orders on, and Normal makes every other
 * choice. Gives the kind of each decision that the seat was asked.
 */
export function askedWithSuggestedOrders(seed, person) {
  const setup = { sides: [...NATION_IDS], rules: [] }
  const game = rules(setup)
  const { normal } = bots(setup)
  const standing = orders(setup)
  const active = standing.routine.filter(({ suggested }) => suggested)
  const chance = SeededChance.from(seed)
  const whim = SeededChance.from(`${seed} bots`)
  const state = game.setup(chance, null)
  const asked = []
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const view = game.view(state, seat)
    const ordered = seat === person && active.map(({ order }) => standing.follow(order, view)).find(Boolean)
    if (seat === person && !ordered) asked.push(view.decision.kind)
    game.apply(state, ordered || normal(view, whim), chance, null)
  }
  return asked
}
