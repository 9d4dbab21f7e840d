import { describe, expect, it } from 'vitest'
import { makeBot } from '../../src-main/ai/bots.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { levels } from '../../src-main/engine/levels.ts'
import { games } from '../../src-main/games/index.ts'

/** So many decisions, from whole games of Normals. */
function positionsOf(module, setup, count) {
  const game = module.rules(setup)
  const { normal } = module.bots(setup)
  const chance = SeededChance.from('styles')
  const positions = []
  while (positions.length < count) {
    const state = game.setup(chance, null)
    for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
      const kept = game.clone(state)
      positions.push({ state: kept, view: game.view(kept, seat) })
      game.apply(state, normal(game.view(state, seat), chance), chance, null)
    }
  }
  return positions.slice(0, count)
}

// How much more often, and at what cost, is for the benchmark.
describe.each(games)('the styles of $info.name', (module) => {
  const setup = { sides: module.info.sides.slice(0, 3).map(({ id }) => id), rules: [] }
  const game = module.rules(setup)
  const positions = positionsOf(module, setup, 300)
  const movesOf = (name) => {
    const bot = makeBot(module, setup, name, { effort: 0 })
    const luck = SeededChance.from('luck')
    return positions.map(({ view }) => bot(view, luck))
  }

  it.each(levels)(
    'are legal at %s, and make more signature moves than the plain bot in its place',
    (level) => {
      const plain = movesOf(level)
      for (const { id } of module.info.styles) {
        const { character } = module.bots(setup, id)
        const signatures = (moves) =>
          moves.filter((move, place) => character.isSignature(positions[place].view, move)).length
        const own = movesOf(`${level}:${id}`)
        expect(
          own.flatMap((move, place) => game.refusal(positions[place].state, move) ?? []),
          id,
        ).toEqual([])
        expect(signatures(own), id).toBeGreaterThan(signatures(plain))
      }
    },
  )
})
