import { describe, expect, it } from 'vitest'
import pack from '../../../../../resources/companies.json' with { type: 'json' }
import { expenses } from '../../../../../src-main/games/globalization/model/finances.ts'
import { present } from '../../../../../src-main/games/globalization/present/index.ts'
import { rulesetOf } from '../../../../../src-main/games/globalization/rules/ruleset-of.ts'
import { company, named, scenario, times } from '../../scenario.ts'

/** Finance companies, with expenses of 5, 15, 25 and 30. Loco Motors has 15. */
const [LIMA, RAJ, SWISS, BABY] = ['Lima Bean Counters', 'Raj to Riches', 'Hammond Swiss Bank', 'Babyloans']

function table(rules = ['streamlining']) {
  const companies = [LIMA, RAJ, SWISS, BABY, 'Loco Motors']
  const players = [{ companies, hand: [...times(6, '$10M'), 'Broker'] }, { companies: ['Ural Set Savings'] }]
  return scenario({ rules, players })
}

const owed = ({ ruleset, state }, seat = 0) => expenses(ruleset, state, seat)
const stacks = ({ state }) => state.stacks.map(named)
const stack = (game, name, onto) => game.play('streamline', { company: name, ...(onto && { onto }) })

describe('Streamlining', () => {
  it('costs 15 for each company added, and the stack pays its cheapest member’s expense', () => {
    const game = stack(table(), BABY, SWISS)
    expect([game.cash(), owed(game)]).toEqual([45, 60])
    stack(game, LIMA)
    expect([game.cash(), owed(game), stacks(game)]).toEqual([30, 35, [[SWISS, BABY, LIMA]]])
    expect(owed(game, 1)).toBe(10)
  })

  it.each([
    ['the lowest value, whatever its expense', { rank: 1, expense: 40 }, 40],
    ['the lower expense of two equal values', { rank: 6, expense: 40 }, 30],
  ])('takes as a pack’s cheapest %s', (_, lima, paid) => {
    const game = stack(table(), BABY, LIMA)
    const own = pack.map((card) => (card.name === LIMA ? { ...card, ...lima } : card))
    const unstacked = 15 + 25 + 15
    expect(expenses(rulesetOf({ ...game.setup, pack: own }), game.state, 0)).toBe(paid + unstacked)
  })

  it('starts a stack on the cheapest company unless told otherwise', () => {
    expect(stacks(stack(table(), BABY))).toEqual([[LIMA, BABY]])
  })

  it('leaves the draw and the companies’ worth alone', () => {
    const game = stack(table(), BABY)
    expect(game.netWorth()).toBe(table().netWorth() - 15)
    expect(game.beginTurn().last('drew').count).toBe(15)
    expect(game.play('payExpenses').last('paidExpenses').payment.price).toBe(60)
  })

  it('may be paid for with a loan', () => {
    const game = table().play('streamline', { company: BABY, borrow: 15 })
    expect([game.cash(), game.debt()]).toEqual([60, 15])
  })

  it('loses a company that goes public, which comes back unstacked', () => {
    const game = stack(stack(table(), BABY), SWISS).play('goPublic', { company: LIMA })
    expect([stacks(game), owed(game)]).toEqual([[[BABY, SWISS]], 55])
    game.beginTurn().play('payExpenses').play('broker', { company: LIMA })
    expect(owed(game)).toBe(60)
    expect(stacks(game.play('goPublic', { company: BABY }))).toEqual([])
  })

  it('lets two stacks of one industry become one, a company at a time', () => {
    const game = stack(stack(stack(table(), RAJ, LIMA), BABY, SWISS), BABY, LIMA)
    expect([stacks(game), game.cash()]).toEqual([[[LIMA, RAJ, BABY]], 15])
  })

  it.each([
    [{ company: 'Loco Motors' }, 'only with another Manufacturing company'],
    [{ company: RAJ, onto: 'Loco Motors' }, 'only with another Finance company'],
    [{ company: RAJ, onto: RAJ }, 'only with another Finance company'],
    [{ company: RAJ, onto: 'Ural Set Savings' }, 'You do not own Ural Set Savings'],
    [{ company: BABY, onto: LIMA }, 'already in that stack'],
  ])('refuses %j', (move, reason) => {
    expect(stack(table(), BABY).refusal('streamline', move)).toContain(reason)
  })

  it('is refused without the variation', () => {
    expect(table([]).refusal('streamline', { company: BABY })).toContain('without Streamlining')
  })

  it('shows the saving beforehand, and the stack to a rival afterwards', () => {
    const game = table()
    const { preview, board } = present(game.setup)
    const action = { type: 'streamline', company: company(BABY), onto: null, borrow: null }
    expect(preview(game.view(0), action, { viewer: 0, names: ['Ada', 'Sam'] }).facts).toContainEqual(
      expect.objectContaining({ label: 'Next expenses', value: '$90M → $60M' }),
    )
    const { companies } = board(stack(game, BABY).view(1), { viewer: 1, names: ['Ada', 'Sam'] })
    expect(companies[company(BABY)]).toMatchObject({
      costs: 'No expense',
      stack: { size: 2, text: `Stacked with ${LIMA}` },
    })
    expect(companies[company(LIMA)].costs).toBe('Costs $5M')
  })
})
