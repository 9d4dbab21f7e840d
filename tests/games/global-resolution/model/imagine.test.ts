import { expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { rulesetOf } from '../../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { stateSchema } from '../../../../src-main/games/global-resolution/stored/state-schema.ts'
import { playThrough } from '../playthrough.ts'
import { cards, crisis, scenario } from '../scenario.ts'

const schema = stateSchema(rulesetOf({ rules: [] }))
const chance = SeededChance.from('imagine')

it('gives a sound state with the same view, for every viewer at every decision', () => {
  playThrough('views', ['random', 'random', 'random'], (game, state) => {
    for (const viewer of [0, 1, 2, 'spectator']) {
      const view = game.view(state, viewer)
      const imagined = schema.parse(game.imagine(view, chance))
      expect(JSON.stringify(game.view(imagined, viewer))).toBe(JSON.stringify(view))
    }
  })
})

it('keeps Crises that were looked at on top, and deals the rest afresh', () => {
  const game = scenario({
    phase: 'policy',
    flip: ['Oil War', 'Illiteracy'],
    usa: { hand: ['Banking'], foresight: 2 },
  })
  const tops = (viewer) =>
    Array.from({ length: 20 }, () => game.rules.imagine(game.view(viewer), chance).crisisDeck.pile.slice(-2))
  expect(new Set(tops('usa').map(String))).toEqual(
    new Set([String([crisis('Illiteracy'), crisis('Oil War')])]),
  )
  expect(new Set(tops('eu').map(String)).size).toBeGreaterThan(10)
})

it('leaves offered cards in the proposer’s hand', () => {
  const game = scenario({ phase: 'trade', usa: { hand: ['GI Bill', 'Banking'] } })
  game.choose('offer', { target: 1, cards: cards('Banking'), wants: null })
  expect(game.rules.imagine(game.view('eu'), chance).hands[0]).toContain(cards('Banking')[0])
})

it('ruling 4: shows a rival the size of a hand and the discards, and nothing of its cards', () => {
  const viewWith = (hand) =>
    scenario({ phase: 'policy', usa: { hand: ['Green Party', ...hand] } })
      .play('Green Party')
      .view('eu')
  expect(viewWith(['Banking', 'GI Bill'])).toEqual(viewWith(['Subsidies', 'Leadership']))
  expect(viewWith(['Banking'])).toMatchObject({
    handSizes: [1, 0],
    developmentDeck: { discards: cards('Green Party') },
  })
})
