import { expect, it } from 'vitest'
import { DEVELOPMENTS } from '../../../../src-main/games/global-resolution/content/developments.ts'
import { card, playOf, scenario, scores } from '../scenario.ts'

const ANY = (levels) => ['ECO', 'DEF', 'SOC', 'ENV'].map((trait) => `${trait}+${levels}`).join(' or ')

// In the rulebook's notation, with every D6 showing 3: the player's change, then the target's, or
// every other player's after AOP.
const PRINTED = {
  Urbanization: ['ECO+2'],
  Referendum: ['SOC+1 DX'],
  'Military-Industrial Complex': ['ECO+1 DEF+1'],
  'Strategic Purpose': [`${ANY(1)} PX`],
  'Military Buildup': ['ECO-1 DEF+3'],
  Agriculture: ['ENV-1 ECO+3'],
  'Military Service': ['SOC-2 DEF+4'],
  'Fund Basic Research': ['ECO+3 Tech'],
  Infrastructure: ['ECO+2 or ENV+2'],
  Leadership: [ANY(2)],
  'National Will': ['SOC+2 or ENV+2'],
  'Communication Technology': ['ECO+1 DX'],
  'GI Bill': ['DEF+1 DX'],
  'Peace Corps': ['SOC+1 PX'],
  'Non-Governmental Orgs': ['SOC+2 or ENV+2'],
  Subsidies: ['ECO-1 SOC+3'],
  'Culture of Greed': ['ECO+3 SOC-1'],
  'International Trade': ['SOC+1 ECO+1'],
  'Print Money': ['ECO+2'],
  'New Technology': ['ENV+2 or DEF+2'],
  'Green Party': ['ENV+2'],
  'Top Secret Projects': ['DEF+2'],
  'New Social Media': ['SOC+2'],
  Banking: ['ECO+2', 'ECO-1'],
  Patriotism: ['SOC+2 or DEF+2'],
  'Spend Political Capital': ['PP-3 ECO+3 or PP-3 DEF+3 or PP-3 SOC+3 or PP-3 ENV+3'],
  'Political Compromise': ['SOC+1 DX'],
  'Financial Planning': ['ECO+1 LN'],
  'Intelligence Agencies': ['SOC+1 LN'],
  'Oil Reserves': ['ENV-1 ECO+3'],
  'Conservation Legislation': ['ENV+2'],
  Bipartisanship: ['DEF+2 or ECO+2'],
  'Trade Agreement': ['ECO+3', 'ECO+2'],
  'Protective Tariffs': ['ECO-1 SOC+3'],
  'Education Funding': ['SOC+1 DX'],
  Modernization: ['DEF+2 or ENV+2'],
  'Environmental Initiatives': ['ENV+1 DX'],
  'War Footing': ['DEF+3 X1X'],
  'Social Security': ['SOC+3 X1X'],
  'National Security': ['DEF+2'],
  'Multinational Corporations': ['ECO+1 DX'],
  Privatization: ['ECO+1 PX'],
  'Big Government': ['ECO-1 SOC+1 DEF+1 ENV+1'],
  'Construction Boom': ['ECO+3 ENV-1'],
  'Economic Globalization': ['ECO+3', 'AOP ECO+1'],
  'Cultural Globalization': ['SOC+3', 'AOP SOC+1'],
  'Military Coalition': ['DEF+3', 'AOP DEF+1'],
  'Environmental Summit': ['ENV+3', 'AOP ENV+1'],
  'United Nations': ['PX LN'],
  'Nobel Peace Prize': ['SOC+1 PP+3'],
  'International Aid': ['ECO-1 PP+9'],
  'Host Olympics': ['ECO-1 SOC+1 PP+6'],
  'Military Analysts': ['DEF+1 LN'],
  'Think Tanks': ['ENV+1 LN'],
  'Underground Economy': ['ECO+3 X1X'],
  'Raise Taxes': ['ECO+3 SOC-1'],
  'Foreign Investments': ['ECO+2'],
  'Arms Reduction Treaty': ['DEF-2 PP+12', 'DEF-2 PP+12'],
  Isolationism: ['SOC-1 DP+1'],
  'Consumer Goods': ['ECO+1 SOC+1'],
  'Emerging Markets': ['ECO+1 DX'],
}

it('has one of each of the 61 Developments', () => {
  const printed = DEVELOPMENTS.filter(({ rule }) => rule === undefined)
  expect(printed.map(({ name }) => name)).toEqual(Object.keys(PRINTED))
  expect(printed).toHaveLength(61)
})

it.each(Object.entries(PRINTED))('plays %s', (name, [own, others = '']) => {
  const has = (mark) => Number(own.includes(mark))
  const ways = own.split(' or ').map(scores)
  const rest = ['Urbanization', 'Print Money', 'Green Party'].filter((other) => other !== name).slice(0, 2)

  for (const way of ways) {
    const game = scenario({ phase: 'policy', usa: { hand: [name, ...rest] }, india: {} })
    const choices = {
      trait: ways.length > 1 ? Object.keys(way).at(-1) : null,
      target: others && !others.includes('AOP') ? 1 : null,
      discard: has('X1X') ? rest[0] : null,
    }
    const offered = game.rules.candidates(game.state).filter((action) => action.card === card(name))
    expect(offered).toContainEqual({ type: 'play', ...playOf(name, choices) })
    expect(new Set(offered.map(({ trait }) => trait)).size).toBe(ways.length)

    if (has('Tech')) game.rolls(9)
    game.play(name, choices)
    expect(game.lastChange('usa')).toEqual(way)
    expect(game.lastChange('eu')).toEqual(scores(others))
    expect(game.lastChange('india')).toEqual(others.includes('AOP') ? scores(others) : {})
    expect(game.hand()).toHaveLength(2 + has('DX') - has('X1X'))
    expect(game.player().plays).toBe(2 + has('PX'))
    expect(game.view('usa').foreseen).toHaveLength(5 * has('LN'))
    expect(game.state.developmentDeck.discards.at(-1)).toBe(card(name))
  }
})
