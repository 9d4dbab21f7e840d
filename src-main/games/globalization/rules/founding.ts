import type { Chance } from '../../../engine/chance.ts'
import type { Log, Seat } from '../../../engine/game.ts'
import { at, range } from '../../../engine/lists.ts'
import { noCards } from '../content/assets.ts'
import type { Company, CompanyId } from '../content/companies.ts'
import { STARTING_HAND } from '../content/figures.ts'
import { marketOf, type RegionId } from '../content/regions.ts'
import type { Event } from '../model/events.ts'
import type { Play } from '../model/play.ts'
import { companyOf, type Ruleset } from '../model/ruleset.ts'
import type { Player, State } from '../model/state.ts'
import { draw } from './bank.ts'
import { flipCompanies, putUnder } from './company-deck.ts'

/** Deals each seat a company and a hand. The cheapest company goes first. */
export function foundCorporations(ruleset: Ruleset, state: State, chance: Chance, log: Log<Event>): Seat {
  const play = { ruleset, state, chance, log }
  const seats = range(ruleset.seats)
  const founded = seats.map((seat) => found(play, seat))
  for (const seat of seats) draw(play, seat, STARTING_HAND, 'deal')
  const dearest = Math.max(...founded.map(({ rank }) => rank))
  founded.forEach(({ rank }, seat) => {
    draw(play, seat, ruleset.cardsForRanksBehind(dearest - rank), 'level')
  })

  const cheapest = at(founded.toSorted(byValueThenName), 0)
  const first = founded.indexOf(cheapest)
  log?.push({ type: 'goesFirst', seat: first, company: cheapest.id })
  return first
}

/** The first office sets the initial market. */
export function newPlayer({ box }: Ruleset, office: RegionId, companies: CompanyId[]): Player {
  return {
    market: marketOf(office),
    companies,
    offices: [office],
    debt: 0,
    defaulted: false,
    hand: noCards(box),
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
  const { id, region } = company
  state.players.push(newPlayer(ruleset, region, [id]))
  log?.push({ type: 'founded', seat, company: id, skipped, reveals: true })
  return company
}

function byValueThenName(one: Company, other: Company): number {
  const filed = ({ name }: Company) => name.replace(/^the\s+/i, '')
  return one.value - other.value || filed(one).localeCompare(filed(other), 'en')
}
