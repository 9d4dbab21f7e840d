import { describe, expect, it } from 'vitest'
import { makeBot } from '../../src-main/ai/bots.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { checkSetup } from '../../src-main/engine/setup.ts'
import { headStart } from '../../src-main/games/global-resolution/optional-rules/balanced-start/rule.ts'
import { rulesetOf } from '../../src-main/games/globalization/rules/ruleset-of.ts'
import { gameModule } from '../../src-main/games/index.ts'

describe('a game’s own length', () => {
  it.each([
    ['global-resolution', ['usa', 'india'], 'balanced-start', 'Turn 3 of 3'],
    ['globalization', ['purple', 'green'], 'level-start', 'Round 3 of 3'],
  ])('ends %s after so many rounds, whatever its optional rules say', (id, sides, rule, last) => {
    const module = gameModule(id)
    const setup = { sides, rules: [rule, 'long-game'], length: { rounds: 3 } }
    const game = module.rules(setup)
    const bot = makeBot(module, setup, 'normal')
    const chance = SeededChance.from('short')
    const state = game.setup(chance, null)
    for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state))
      game.apply(state, bot(game.view(state, seat), chance), chance, null)

    expect(module.present(setup).progress(game.view(state, 0)).round).toBe(last)
    expect(module.brokenInvariant(setup, state)).toBeNull()
  })

  it('sets what a knock takes, and is refused a target in a game that has none', () => {
    const length = { target: 400 }
    expect(rulesetOf({ sides: [], rules: ['long-game'], length }).knockTarget).toBe(400)
    expect(() => {
      checkSetup(gameModule('global-resolution').info, { sides: ['usa', 'india'], rules: [], length })
    }).toThrow('Global Resolution has no target score.')
  })

  it('gives a balanced start in proportion, between and beyond the fitted lengths', () => {
    expect([5, 10, 15, 20, 40, 60].map((turns) => headStart('india', turns))).toEqual([
      39, 78, 111, 143, 253, 363,
    ])
  })
})
