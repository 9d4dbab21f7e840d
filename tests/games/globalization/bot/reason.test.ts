import { expect, it } from 'vitest'
import { range } from '../../../../src-main/engine/lists.ts'
import { actionSchema } from '../../../../src-main/games/globalization/rules/moves/index.ts'
import { bots } from '../../../../src-main/games/globalization/bot/index.ts'
import { info } from '../../../../src-main/games/globalization/info.ts'
import { REGIONS } from '../../../../src-main/games/globalization/content/regions.ts'
import { playOut } from '../play-out.ts'
import { CHINA, company, region, scenario, setupFor, times } from '../scenario.ts'
import { botsFor } from './players.ts'

const why = (game, action) => botsFor(game).hard.reason(game.view(game.toAct), action)

it('has one sentence for every legal move', () => {
  const rules = info.rules.map(({ id }) => id).filter((id) => id !== 'long-game')
  const { hard } = bots(setupFor(3, rules))
  const explained = new Set()
  const explainAll = (game, state) => {
    for (const action of game.candidates(state)) {
      const line = hard.reason(game.view(state, game.toAct(state)), action)
      if (!/^[A-Z][^.]{20,130}\.$/.test(line) || /undefined|NaN|Infinity/.test(line)) expect.fail(line)
      explained.add(action.type)
    }
  }
  for (const number of range(6))
    playOut(['normal', 'normal', 'random'], `reasons/${number}`, explainAll, rules)
  expect(explained).toEqual(new Set(actionSchema.options.map(({ shape }) => shape.type.value)))
})

it('names what a company adds to the bidder, or to the rival that it is kept from', () => {
  // The fourth China company brings Regional Dominance, 200, and the Power of Production, 100.
  const holder = { companies: CHINA.slice(1), hand: ['$50M'] }
  const other = { offices: ['China'], hand: times(4, '$10M') }
  const bid = (players) =>
    why(scenario({ players, companyDeck: [CHINA[0]] }).auction(CHINA[0]), { type: 'bid', amount: 30 })
  expect(bid([holder, other])).toBe('Kung Pow Cotton would add $300M to your Power Combinations.')
  expect(bid([other, holder])).toBe('Kung Pow Cotton would add $300M to a rival’s Power Combinations.')
})

it('counts the cards that a Disaster costs', () => {
  const game = scenario({ players: [{ hand: ['Disaster'] }, { companies: ['Babyloans'] }] })
  expect(why(game, { type: 'placeDisaster', region: region('Middle East') })).toBe(
    'It costs your rival 3 cards at each draw.',
  )
})

it('sees the last office, and the debt that an IPO is for', () => {
  const game = scenario({ players: [{ companies: ['Babyloans'], offices: REGIONS.slice(1), debt: 30 }] })
  expect(why(game, { type: 'buildOffice', region: 0 })).toContain('Global Presence, which adds $200M')
  // With the Bank set aside, the deck's 95 cards hold $445M.
  expect(why(game, { type: 'goPublic', company: company('Babyloans') })).toContain(
    'Its 12 cards should raise about $56M toward your $30M of debt',
  )
})
