import type { Forecast } from '../../../../engine/coach.ts'
import { at, best } from '../../../../engine/lists.ts'
import type { CompanyId } from '../../content/companies.ts'
import { mayBid } from '../../model/queries.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { State } from '../../model/state.ts'
import type { Portfolios } from '../portfolios.ts'
import { Prospect } from '../prospect.ts'
import { outlookOf } from '../win-chance.ts'

/** The knock target of the games that the weights learn from. */
const FITTED_TARGET = 1000

/** For each seat: its net worth, the signs of its winning, and what the company on offer would add to it. */
export function forecasts(ruleset: Ruleset, portfolios: Portfolios, state: State): Forecast[] {
  const { phase, features } = outlookOf(ruleset, portfolios, state)
  const setting = { ruleset, portfolios, table: state }
  const books = state.players.map(({ hand }, seat) => Prospect.of(setting, seat, hand))
  const scale = phase === 'race' ? ruleset.knockTarget / FITTED_TARGET : 1
  const model = `${phase}${books.length > 2 ? 'Crowd' : 'Duel'}`
  const { company, buyers } = saleAhead(state, books)
  return books.map((own) => {
    const signs: Forecast['signs'] = {}
    const winning = at(features, own.seat) ?? { out: 1 }
    for (const name in winning) signs[name] = scale * (winning[name] ?? 0)
    const gain = company !== undefined && buyers.includes(own) ? gainFrom(own, company) / 100 : 0
    signs.soleBuyer = buyers.length === 1 ? gain : 0
    signs.bidder = buyers.length > 1 ? gain / buyers.length : 0
    signs.combinations = own.portfolio.amount / 100
    signs.listed = own.listed.length
    signs.reclaimable = Math.min(own.listed.length, own.brokers)
    signs.ipo = own.largestIpo / 10
    return { score: own.netWorth, model, signs }
  })
}

function gainFrom(own: Prospect, company: CompanyId): number {
  return own.sharing(company).portfolio.amount - own.portfolio.amount
}

function saleAhead(state: State, books: Prospect[]): { company?: CompanyId; buyers: Prospect[] } {
  const { stage, turn } = state
  const mover = at(books, turn.seat)
  const mayBuy = (own: Prospect, company: CompanyId) => mayBid(own.setting.ruleset, state, own.seat, company)
  switch (stage.name) {
    case 'privateAuction':
      return { company: stage.company, buyers: [mover] }
    case 'choosing': {
      const company = best(stage.flipped, (each) => (mayBuy(mover, each) ? gainFrom(mover, each) : -1))
      return { company, buyers: books.filter((own) => mayBuy(own, company)) }
    }
    case 'bidding': {
      const { company, passed } = stage
      return { company, buyers: books.filter((own) => mayBuy(own, company) && !passed.includes(own.seat)) }
    }
    case 'paying':
      return { company: stage.company, buyers: [at(books, stage.winner)] }
    default:
      return { buyers: [] }
  }
}
