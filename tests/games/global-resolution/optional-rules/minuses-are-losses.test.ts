import { expect, it } from 'vitest'
import { bots } from '../../../../src-main/games/global-resolution/bot/index.ts'
import { orders } from '../../../../src-main/games/global-resolution/orders/index.ts'
import { playOut } from '../playthrough.ts'
import { onScreen } from '../present/positions.ts'
import { cards, playOf, scenario, scores } from '../scenario.ts'

const rules = ['minuses-are-losses']
const holding = (usa, more = {}) => onScreen({ rules, phase: 'policy', usa, ...more })

it.each([
  [5, 'SOC-2 DEF+4'],
  [1, 'SOC-1 DEF+4'],
  [0, 'DEF+4'],
])('takes what there is of Military Service’s 2 SOC from %i', (social, change) => {
  const { game } = holding({ social, hand: ['Military Service', 'Green Party'] })
  expect(game.rules.candidates(game.state)).toContainEqual({ type: 'play', ...playOf('Military Service') })
  expect(game.play('Military Service').lastChange()).toEqual(scores(change))
})

it('keeps a discard as a price', () => {
  const { game } = holding({ hand: ['War Footing'] })
  expect(game.choices).toEqual(['pass'])
  expect(game.refusal('play', playOf('War Footing'))).toMatch('needs another card')
})

it('keeps the prices of crises and conversions', () => {
  const crime = scenario({ rules, usa: { defence: 2, crises: ['Drug Cartels'] } })
  expect(crime.refusal('crackDown')).toBe('That costs 3 DEF, and you have 2.')
  const growth = scenario({ rules, phase: 'growth', usa: { defence: 1 } }).choose('grow', { trait: 'social' })
  expect(growth.refusal('convert', { from: 'defence', to: 'social' })).toBe(
    'That costs 2 DEF, and you have 1.',
  )
})

it('offers the card, and says what its minus takes', () => {
  const { prompt, preview, entry } = holding({
    economy: 0,
    social: 1,
    hand: ['Subsidies', 'Military Service'],
  })
  expect(prompt().options.map(({ refusal }) => refusal)).toEqual([undefined, undefined])
  expect(preview('play', playOf('Subsidies')).facts.slice(0, 2)).toMatchObject([
    { label: 'You', value: 'SOC 1 → 4' },
    { label: '−1 ECO', value: 'nothing to lose' },
  ])
  expect(preview('play', playOf('Military Service')).facts[1]).toMatchObject({
    label: '−2 SOC',
    value: 'only 1 to lose',
  })
  expect(entry('development-subsidies').paragraphs.at(-1)).toContain('even with no ECO')
})

it('has the standing order keep a card whose minus would take nothing', () => {
  const discarded = (under) => {
    const hand = ['Military Buildup', 'National Security', 'Urbanization', 'Print Money']
    const game = scenario({ rules: under, phase: 'end', usa: { economy: 0, hand } })
    return orders(game.setup).follow({ id: 'discard-least-useful' }, game.view('usa')).cards
  }
  expect([discarded([]), discarded(rules)]).toEqual([cards('Military Buildup'), cards('National Security')])
})

it.each(['easy', 'normal', 'hard'])('%s plays a card whose minus finds nothing to take', (level) => {
  const { game } = holding({ economy: 0, hand: ['International Aid'] })
  expect(playOut(game, level, 'policy')).toEqual([{ type: 'play', ...playOf('International Aid') }])
})

it('Hard meets the minus before it raises that trait, and its hint says so', () => {
  const { game } = holding({ economy: 0, social: 0, hand: ['Urbanization', 'Subsidies'] })
  const hint = bots(game.setup).hard.reason(game.view('usa'), { type: 'play', ...playOf('Subsidies') })
  expect(hint).toBe('With this and then Urbanization, your lowest trait should pay 2 PP this turn, not 0.')
  expect(playOut(game, 'hard', 'policy').map(({ card }) => card)).toEqual(cards('Subsidies', 'Urbanization'))
})
