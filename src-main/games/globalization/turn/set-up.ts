import { shuffle, type Chance } from '../../../engine/chance.ts'
import type { Log, Seat } from '../../../engine/game.ts'
import { at, range } from '../../../engine/lists.ts'
import { add, BANK_CARDS, fullBox, noCards, spread, take } from '../assets.ts'
import type { Company, CompanyId } from '../companies.ts'
import type { Event } from '../events.ts'
import { BANK_PILE, STARTING_HAND } from '../figures.ts'
import { companyOf, type Ruleset } from '../ruleset.ts'
import type { State } from '../state.ts'
import type { Play } from '../types.ts'
import { draw } from './bank.ts'
import { flipCompanies, putUnder } from './company-deck.ts'
import { beginTurn } from './flow.ts'

export function setUp(ruleset: Ruleset, chance: Chance, log: Log<Event>): State {
  const state = layOut(ruleset, chance)
  const play = { ruleset, state, chance, log }
  const seats = range(ruleset.seats)
  const founded = seats.map((seat) => found(play, seat))
  for (const seat of seats) draw(play, seat, STARTING_HAND, 'deal')

  const cheapest = at(founded.toSorted(byValueThenName), 0)
  state.first = founded.indexOf(cheapest)
  log?.push({ type: 'goesFirst', seat: state.first, company: cheapest.id })
  beginTurn(play, state.first)
  return state
}

function layOut(ruleset: Ruleset, chance: Chance): State {
  const assets = fullBox()
  const bank = noCards()
  for (const card of BANK_CARDS) {
    take(assets, card, BANK_PILE)
    add(bank, card, BANK_PILE)
  }
  return {
    round: 0,
    first: 0,
    knocker: null,
    turn: { seat: 0, wentPublic: null, owesInterest: false },
    stage: { name: 'expenses' },
    players: [],
    publicCompanies: [],
    factories: [],
    disasters: [],
    bank,
    discard: noCards(),
    extras: noCards(),
    seenCompanies: [],
    assetDeck: shuffle(spread(assets), chance),
    unseenCompanies: shuffle(range(ruleset.companies.length), chance),
  }
}

/** Nobody starts with a company of rank 1. */
function found({ ruleset, state, log }: Play, seat: Seat): Company {
  const flip = () => companyOf(ruleset, at(flipCompanies(state, 1).companies, 0))
  const skipped: CompanyId[] = []
  let company = flip()
  while (company.rank === 1) {
    skipped.push(company.id)
    putUnder(state, company.id)
    company = flip()
  }
  const { id, market, region } = company
  state.players.push({
    market,
    companies: [id],
    offices: [region],
    debt: 0,
    defaulted: false,
    hand: noCards(),
  })
  log?.push({ type: 'founded', seat, company: id, skipped, reveals: true })
  return company
}

function byValueThenName(one: Company, other: Company): number {
  const filed = ({ name }: Company) => name.replace(/^the\s+/i, '')
  return one.value - other.value || filed(one).localeCompare(filed(other), 'en')
}
