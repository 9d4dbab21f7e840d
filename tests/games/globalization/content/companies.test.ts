import { describe, expect, it } from 'vitest'
import pack from '../../../../resources/companies.json' with { type: 'json' }
import { cards } from '../../../../src-main/games/globalization/content/card-list.ts'
import { rulesetOf } from '../../../../src-main/games/globalization/rules/ruleset-of.ts'
import { ruleset, scenario, setupFor } from '../scenario.ts'

const { companies } = cards(setupFor(2))

const STANDARD_PACK = `
North America: Golden Gate Arrays/Technology/2, Loco Motors/Manufacturing/3, Yukon Dig It/Resources/4, Calgary Burners/Energy/5
Latin America: Lima Bean Counters/Finance/1, Energisimo/Energy/3, Brazillion to One/Technology/4, Buenos Airwaves/Media/6
Europe: The Grain in Spain/Resources/1, English Channel 2/Media/2, Hammond Swiss Bank/Finance/5, Finnish Products/Manufacturing/6
Africa: Ghana Be Bright/Energy/1, Kenya Build It/Manufacturing/2, Dakar Radio/Media/5, Agrivation/Resources/6
Middle East: Oman What a Gadget/Technology/1, Read Sea Press/Media/3, Ra Energy/Energy/4, Babyloans/Finance/6
India: Simply Assam Harvests/Resources/2, Raj to Riches/Finance/3, New Delhi Slicers/Manufacturing/4, Chennai Help You/Technology/5
Russia: Ural Set Savings/Finance/2, Baikalculators/Technology/3, Lena Closer Studios/Media/4, Stalin Airplanes/Manufacturing/5
China: Shanghai Quality Goods/Manufacturing/1, Kung Pow Cotton/Resources/3, The Great Bank of China/Finance/4, Wei So Dim Power/Energy/6
Pacific Rim: G'Day Media/Media/1, Nuclear Thais/Energy/2, Borneo to Be Mined/Resources/5, Tech Sapporo/Technology/6`
  .trim()
  .split('\n')
  .flatMap((line) => {
    const [region, listed] = line.split(': ')
    return listed.split(', ').map((entry) => {
      const [name, industry, rank] = entry.split('/')
      return { name, region, industry, rank: Number(rank) }
    })
  })

describe('the standard pack', () => {
  it.each(STANDARD_PACK)('plays $name as its card says', (printed) => {
    const { name, rank } = printed
    expect(companies).toContainEqual({
      ...printed,
      value: 10 * rank,
      revenue: rank,
      expense: 5 * rank,
      ipo: 2 * rank,
    })

    const game = scenario({ players: [{ companies: [name] }] }).beginTurn()
    expect(game.hand()).toHaveLength(rank)
    expect(game.play('payExpenses').last('paidExpenses').payment.price).toBe(5 * rank)
    expect(game.play('goPublic', { company: name }).last('drew').count).toBe(2 * rank)
  })

  it('has 36 companies, two of each industry in each market', () => {
    const pairs = Map.groupBy(ruleset.companies, ({ market, industry }) => `${market}/${industry}`)
    expect([...pairs.values()].map(({ length }) => length)).toEqual(Array(18).fill(2))
  })
})

describe('a pack in the set-up', () => {
  it('takes the place of the standard one', () => {
    const own = pack.with(0, { ...pack[0], name: 'Acme', rank: 6 })
    expect(cards({ ...setupFor(2), pack: own }).companies[0]).toMatchObject({ name: 'Acme', value: 60 })
  })

  it.each([
    ['too short', pack.slice(1), '36 company cards'],
    ['lopsided by region', pack.with(0, { ...pack[0], region: 'Europe' }), 'North America has 3 companies'],
    [
      'lopsided by industry',
      pack.with(0, { ...pack[0], industry: 'Media' }),
      'Technology in the Western market has 1 company',
    ],
    ['with nothing to start on', pack.map((row) => ({ ...row, rank: 1 })), 'above rank 1'],
  ])('is refused when %s', (_, own, cause) => {
    expect(() => rulesetOf({ ...setupFor(2), pack: own })).toThrow(cause)
  })
})
