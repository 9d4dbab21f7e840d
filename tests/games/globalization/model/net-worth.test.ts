import { describe, expect, it } from 'vitest'
import { sum } from '../../../../src-main/engine/lists.ts'
import {
  holdingsOf,
  netWorth,
  netWorthLines,
} from '../../../../src-main/games/globalization/model/net-worth.ts'
import {
  achievements,
  perceivedValue,
} from '../../../../src-main/games/globalization/model/perceived-value.ts'
import { handOf } from '../../../../src-main/games/globalization/model/queries.ts'
import { cards, CHINA, company, named, ruleset, scenario } from '../scenario.ts'

function portfolio(companies, { shared = [], offices = 0, hand = [] } = {}) {
  return {
    companies: companies.map(company),
    publicCompanies: shared.map(company),
    offices,
    cards: cards(hand),
  }
}

const total = (...given) => perceivedValue(ruleset, portfolio(...given))
const achieved = (...given) => achievements(ruleset, portfolio(...given))
const names = (...given) => achieved(...given).map(({ name }) => name)
const amounts = (id, ...given) => achieved(...given).flatMap((each) => (each.id === id ? each.amount : []))

const THIRTIES = ['Kung Pow Cotton', 'Loco Motors', 'Raj to Riches']
const PRODUCTION = ['Loco Motors', 'Kung Pow Cotton', 'Babyloans']
const DISTRIBUTION = ['Kung Pow Cotton', 'Ra Energy', "G'Day Media"]
const PERSUASION = ['Brazillion to One', 'Babyloans', "G'Day Media"]
const QUALITY = ['Tech Sapporo', 'Ra Energy', 'Loco Motors']
const ONE_OF_EACH = [...DISTRIBUTION, 'Brazillion to One', 'Babyloans', 'Loco Motors']
const FINANCE = [
  'Lima Bean Counters',
  'Hammond Swiss Bank',
  'Babyloans',
  'Raj to Riches',
  'Ural Set Savings',
  'The Great Bank of China',
]
const EVERYTHING = ruleset.companies.map(({ name }) => name)

describe('the rulebook’s examples', () => {
  it('matches Trade Secret with Power of Production', () => {
    expect([total(PRODUCTION), total(PRODUCTION, { hand: ['Trade Secret'] })]).toEqual([100, 200])
  })

  it('gives the four China companies Regional Dominance, and 300 in all', () => {
    expect([amounts('regionalDominance', CHINA), total(CHINA)]).toEqual([[200], 300])
  })

  it('completes two combinations with a public Raj to Riches', () => {
    expect(names(['Loco Motors', 'Kung Pow Cotton'], { shared: ['Raj to Riches'] })).toEqual([
      'Power of Production',
      'Consistent Portfolio',
    ])
  })

  it('needs a second Media company for both Distribution and Persuasion', () => {
    const owned = [...DISTRIBUTION, 'Brazillion to One', 'Babyloans']
    expect(names(owned)).toEqual(['Power of Distribution'])
    expect(names([...owned, 'Buenos Airwaves'])).toEqual(['Power of Distribution', 'Power of Persuasion'])
  })

  it('adds Energisimo to a Consistent Portfolio', () => {
    const four = [...THIRTIES, 'Energisimo']
    expect([amounts('consistent', THIRTIES), total(THIRTIES)]).toEqual([[100], 200])
    expect([amounts('consistent', four), total(four)]).toEqual([[200], 300])
  })

  it('adds Stalin Airplanes to a Scalar Portfolio', () => {
    const run = ['Nuclear Thais', 'Loco Motors', 'Ra Energy']
    expect([total(run), total([...run, 'Stalin Airplanes'])]).toEqual([100, 200])
  })
})

describe('Perceived Value cards', () => {
  const pairs = [
    ['Patent', 'Power of Distribution', DISTRIBUTION],
    ['Patent', 'Power of Quality', QUALITY],
    ['Ad Campaign', 'Power of Persuasion', PERSUASION],
    ['Trade Secret', 'Power of Production', PRODUCTION],
    ['Price Gouging', 'Local Monopoly', FINANCE.slice(0, 2)],
  ]

  it.each(pairs)('%s, and no other, doubles %s', (name, combination, companies) => {
    const others = ['Synergy', ...new Set(pairs.map(([other]) => other))].filter((other) => other !== name)
    expect(names(companies)).toEqual([combination])
    expect([total(companies, { hand: others }), total(companies, { hand: [name] })]).toEqual([100, 200])
  })

  it('Synergy adds 100 to Diversification', () => {
    expect(total(ONE_OF_EACH, { hand: ['Synergy'] }) - total(ONE_OF_EACH)).toBe(100)
  })

  it('pair one Patent to a combination', () => {
    const added = (companies, hand) => total(companies, { hand }) - total(companies)
    expect(added(DISTRIBUTION, ['Patent', 'Patent'])).toBe(100)
    expect(added(EVERYTHING, ['Patent'])).toBe(100)
    expect(added(EVERYTHING, ['Patent', 'Patent'])).toBe(200)
  })
})

describe('Power Combinations', () => {
  it('ruling 17: use a company in only one Industry combination', () => {
    const used = achieved(EVERYTHING)
      .slice(0, 4)
      .flatMap(({ companies }) => companies)
    expect(new Set(used).size).toBe(12)
    expect(names(ONE_OF_EACH).filter((name) => name.startsWith('Power of'))).toHaveLength(1)
  })

  it('ruling 18: score each Industry combination once', () => {
    expect(amounts('production', [...PRODUCTION, 'Finnish Products', 'Agrivation', 'Raj to Riches'])).toEqual(
      [100],
    )
  })

  it.each([
    ['Ad Campaign', 'Power of Persuasion'],
    ['Trade Secret', 'Power of Production'],
  ])('ruling 18: are picked to suit %s', (name, combination) => {
    expect(names(ONE_OF_EACH, { hand: [name] })[0]).toBe(combination)
  })

  it('ruling 19: score each market and region, and Global Presence and Diversification once', () => {
    const all = (id) => amounts(id, EVERYTHING, { offices: 9 })
    expect(all('marketShare')).toEqual([100, 100, 100])
    expect(all('regionalDominance')).toEqual(Array(9).fill(200))
    expect([all('globalPresence'), all('diversification')]).toEqual([[200], [200]])
  })

  it('ruling 19: score nothing one short', () => {
    expect(total([], { offices: 8 })).toBe(0)
    expect(amounts('regionalDominance', CHINA.slice(1))).toEqual([])
    expect(amounts('diversification', ONE_OF_EACH.slice(1))).toEqual([])
    expect(amounts('marketShare', ['Energisimo', 'Finnish Products', 'Agrivation'])).toEqual([])
    expect(amounts('marketShare', ['Energisimo', 'Finnish Products', 'Loco Motors'])).toEqual([100])
  })

  it('ruling 20: score a Consistent Portfolio for each value', () => {
    const sixties = ['Agrivation', 'Babyloans', 'Tech Sapporo', 'Finnish Products', 'Buenos Airwaves']
    expect(amounts('consistent', [...THIRTIES, ...sixties, 'Ra Energy', 'Yukon Dig It'])).toEqual([100, 300])
  })

  it('ruling 20: score a Scalar Portfolio once, for the longest run', () => {
    expect(amounts('scalar', EVERYTHING)).toEqual([400])
    expect(achieved(FINANCE.filter((name) => name !== 'Ural Set Savings'))).toContainEqual(
      expect.objectContaining({ id: 'scalar', amount: 200, detail: '$30M to $60M' }),
    )
    expect(amounts('scalar', ["G'Day Media", 'Nuclear Thais', 'Ra Energy', 'Dakar Radio'])).toEqual([])
  })

  it.each([
    [2, 'Local Monopoly', 100],
    [3, 'Expanding Monopoly', 200],
    [4, 'Strategic Monopoly', 300],
    [5, 'Dominant Monopoly', 400],
    [6, 'Global Monopoly', 600],
  ])('ruling 21: make %i of an industry one %s', (held, name, amount) => {
    const monopolies = achieved(FINANCE.slice(0, held)).filter(({ id }) => id === 'monopoly')
    expect(monopolies).toMatchObject([{ name, amount, detail: 'Finance' }])
    expect(named(monopolies[0].companies)).toEqual(FINANCE.slice(0, held))
  })

  it('ruling 21: need both companies of some market for a monopoly', () => {
    expect(amounts('monopoly', ['Lima Bean Counters', 'Babyloans', 'Ural Set Savings'])).toEqual([])
  })

  it('ruling 21: score a monopoly for each industry, and Price Gouging once', () => {
    expect(amounts('monopoly', EVERYTHING)).toEqual(Array(6).fill(600))
    expect(total(EVERYTHING, { hand: ['Price Gouging'] }) - total(EVERYTHING)).toBe(100)
  })
})

describe('net worth', () => {
  const game = scenario({
    players: [
      {
        companies: ['Loco Motors', 'Kung Pow Cotton'],
        hand: ['$10M', '$1M', 'Trade Secret', 'Synergy'],
        debt: 7,
      },
    ],
    publicBy: { Babyloans: 1 },
    factories: ['Loco Motors', 'Babyloans'],
    knocker: 0,
  })
  const seenBy = (viewer) => holdingsOf(game.view(viewer), 0, handOf(game.view(viewer), 0))

  it('rulings 16 and 17: adds up line by line, with nothing for a public company itself', () => {
    const lines = netWorthLines(ruleset, seenBy(0))
    expect(lines.map(({ label, amount }) => [label, amount])).toEqual([
      ['Cash', 11],
      ['Companies', 60],
      ['Offices', 20],
      ['Factories', 10],
      ['Power of Production', 100],
      ['Trade Secret card', 100],
      ['Knocking bonus', 100],
      ['Debt', -7],
    ])
    expect([sum(lines.map(({ amount }) => amount)), game.netWorth()]).toEqual([394, 394])
  })

  it('ruling 16: is seen by rivals without the hand', () => {
    expect(netWorth(ruleset, seenBy(1))).toBe(283)
  })
})
