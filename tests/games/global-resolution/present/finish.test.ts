import { expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { projectedFinish } from '../../../../src-main/games/global-resolution/present/finish.ts'
import { gameModule } from '../../../../src-main/games/index.ts'

it('holds about four finishes in five, in games that it was not fitted to', () => {
  const module = gameModule('global-resolution')
  const held = []
  for (let index = 0; index < 30; index++) {
    const sides = module.info.sides.slice(0, 2 + (index % 5)).map(({ id }) => id)
    const setup = { sides, rules: [] }
    const [game, bots, chance] = [
      module.rules(setup),
      module.bots(setup),
      SeededChance.from(`finish ${index}`),
    ]
    const state = game.setup(chance, null)
    const byTurn = new Map()
    for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
      if (!byTurn.has(state.turn))
        byTurn.set(
          state.turn,
          sides.map((_, each) => projectedFinish(game.view(state, 'spectator'), each)),
        )
      game.apply(state, bots.normal(game.view(state, seat), chance), chance, null)
    }
    const { scores } = game.result(state)
    for (const ranges of byTurn.values())
      held.push(...ranges.map(({ low, high }, seat) => low <= scores[seat] && scores[seat] <= high))
  }
  const share = held.filter(Boolean).length / held.length
  expect(share).toBeGreaterThan(0.7)
  expect(share).toBeLessThan(0.9)
})
