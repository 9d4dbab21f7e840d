import { at, best, sum } from '../../../../engine/lists.ts'
import type { CompanyId } from '../../content/companies.ts'
import { hasTurnToCome, isFinalRound, isTransacting, mayBid } from '../../model/queries.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'
import type { State } from '../../model/state.ts'
import { isOut } from '../final-round.ts'
import { chanceOfDefault } from '../odds.ts'
import type { Portfolios } from '../portfolios.ts'
import { Prospect } from '../prospect.ts'

/** What points to a seat's final net worth. `worth` is in knock targets, and each sign is of about size 1. */
export interface Forecast {
  worth: number
  signs: number[]
}

export function forecasts(ruleset: Ruleset, portfolios: Portfolios, state: State): Forecast[] {
  const setting = { ruleset, portfolios, table: state }
  const held = state.players.map(({ hand }, seat) => Prospect.of(setting, seat, hand))
  const sale = saleAhead(state, held)
  const books = held.map((own) => afterSale(own, state, sale))
  const lead = Math.max(...books.map(({ netWorth }) => netWorth)) / ruleset.knockTarget
  const table = [Math.min(2, lead), Number(isFinalRound(ruleset, state)), (books.length - 2) / 2]
  return books.map((own) => ({
    worth: own.netWorth / ruleset.knockTarget,
    signs: [
      ...table,
      ...holdings(own),
      ...timing(own, state),
      ...deals(at(held, own.seat), state, sale),
      ...brokering(own, books, state),
    ],
  }))
}

function holdings(own: Prospect): number[] {
  const worth = own.netWorth / own.setting.ruleset.knockTarget
  return [
    Math.min(3, worth),
    Number(worth >= 1),
    Math.tanh(own.spare / 40),
    Math.tanh(own.spare / 200),
    Math.tanh(own.debt / 100),
    chanceOfDefault(own),
    own.draw / 10,
    own.expenses / 50,
    own.offices / 5,
    own.portfolio.companies.length / 5,
    own.portfolio.idle / 2,
    own.largestIpo / 10,
    own.ipo / 25,
    own.listed.length / 3,
    Math.min(own.listed.length, own.brokers),
    own.brokers / 2,
    own.lawyers / 2,
    own.disasters / 2,
    Number(own.stricken),
  ]
}

function timing({ setting: { ruleset }, seat, expenses, largestIpo }: Prospect, state: State): number[] {
  const { turn, stage } = state
  const place = (seat - turn.seat + ruleset.seats) % ruleset.seats
  const transacting = isTransacting(state, seat)
  const floats = transacting && turn.wentPublic === null
  return [
    transacting ? 0 : (place || ruleset.seats) / ruleset.seats,
    Number(transacting),
    Number(floats),
    floats ? largestIpo / 10 : 0,
    place === 0 && stage.name === 'expenses' ? expenses / 50 : 0,
    Number(hasTurnToCome(ruleset, state, seat)),
    Number(state.knocker === seat),
    Number(isFinalRound(ruleset, state) && isOut(ruleset, state, seat)),
  ]
}

/** What the company on offer, and those in the deck, would add to its Power Combinations. */
function deals(own: Prospect, state: State, { company, buyers }: Sale): number[] {
  const { ruleset } = own.setting
  const deck = [...state.unseenCompanies, ...state.seenCompanies]
  const open = deck.filter((each) => mayBid(ruleset, state, own.seat, each))
  const isBuyer = company !== undefined && buyers.includes(own)
  const gain = isBuyer ? gainFrom(own, company) / 300 : 0
  return [
    open.length / Math.max(1, deck.length),
    sum(open.map((each) => gainFrom(own, each))) / Math.max(1, deck.length) / 150,
    isBuyer ? 1 / buyers.length : 0,
    buyers.length === 1 ? gain : 0,
    buyers.length > 1 ? gain : 0,
  ]
}

/** A company that nobody else can buy is counted as bought. */
function afterSale(own: Prospect, { stage }: State, { company, buyers }: Sale): Prospect {
  if (company === undefined || buyers.length !== 1 || buyers[0] !== own) return own
  const price = stage.name === 'paying' ? stage.price : companyOf(own.setting.ruleset, company).value
  const cash = Math.min(own.cash, price)
  return own.buying(company).paying(cash, price - cash)
}

/** The most that one takeover would cost its rivals in Power Combinations, and that it could lose to one itself. */
function brokering(own: Prospect, books: Prospect[], state: State): number[] {
  let [threat, exposure] = [0, 0]
  for (const { company } of state.publicCompanies) {
    const losses = books.map((each) => each.portfolio.amount - each.losing(company).portfolio.amount)
    const loss = at(losses, own.seat)
    threat = Math.max(threat, (sum(losses) - loss) / (books.length - 1) / 300)
    exposure = Math.max(exposure, loss / 300)
  }
  const armed = own.brokers > 0 ? threat : 0
  return [exposure, armed, isTransacting(state, own.seat) ? armed : 0]
}

interface Sale {
  company?: CompanyId
  buyers: Prospect[]
}

function gainFrom(own: Prospect, company: CompanyId): number {
  return own.sharing(company).portfolio.amount - own.portfolio.amount
}

function saleAhead(state: State, books: Prospect[]): Sale {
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
