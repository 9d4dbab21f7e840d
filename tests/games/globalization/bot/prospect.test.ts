import { expect, it } from 'vitest'
import { range } from '../../../../src-main/engine/lists.ts'
import { expenses, nextDraw } from '../../../../src-main/games/globalization/model/finances.ts'
import { Portfolios } from '../../../../src-main/games/globalization/bot/portfolios.ts'
import { Prospect } from '../../../../src-main/games/globalization/bot/prospect.ts'
import { holdingsOf, netWorth } from '../../../../src-main/games/globalization/model/net-worth.ts'
import { rulesetOf } from '../../../../src-main/games/globalization/rules/ruleset-of.ts'
import { playOut } from '../play-out.ts'
import { setupFor, times } from '../scenario.ts'

const rules = ['streamlining']
const ruleset = rulesetOf(setupFor(3, rules))
const portfolios = new Portfolios(ruleset)

const booksOf = (table, seat) => Prospect.of({ ruleset, portfolios, table }, seat, table.players[seat].hand)

function inEachPosition(check) {
  for (const number of range(3)) playOut(times(3, 'normal'), `prospects/${number}`, check, rules)
}

it('keeps the same books as the rules', () => {
  inEachPosition((game, state) => {
    const seat = game.toAct(state)
    const books = booksOf(state, seat)
    expect([books.netWorth, books.draw, books.expenses]).toEqual([
      netWorth(ruleset, holdingsOf(state, seat, state.players[seat].hand)),
      nextDraw(ruleset, state, seat).cards,
      expenses(ruleset, state, seat),
    ])
  })
})

const FORESIGHT = {
  buildOffice: (now, { region }) => now.withOffice(region),
  buildFactory: (now) => now.withFactory(),
  goPublic: (now, { company }) => now.floating(company, 0),
  buy: (now, _, { stage }) => now.buying(stage.company),
  broker: (now, { company }, { publicCompanies }) =>
    now.brokering(
      company,
      publicCompanies.some((listing) => listing.company === company && listing.by === now.seat),
    ),
}

it('foresees what a move does to them, apart from the hand', () => {
  const figures = ({ draw, expenses, value, ipo, largestIpo, offices, factories, listed, portfolio }) => ({
    ...{ draw, expenses, value, ipo, largestIpo, offices, factories, listed },
    companies: portfolio.companies.toSorted(),
  })
  const tried = new Set()
  inEachPosition((game, state, chance) => {
    const seat = game.toAct(state)
    for (const action of game.candidates(state).filter(({ type }) => type in FORESIGHT)) {
      const after = game.clone(state)
      game.apply(after, action, chance, null)
      const foreseen = FORESIGHT[action.type](booksOf(state, seat), action, state)
      expect(figures(foreseen), action.type).toEqual(figures(booksOf(after, seat)))
      tried.add(action.type)
    }
  })
  expect(tried).toEqual(new Set(Object.keys(FORESIGHT)))
})
