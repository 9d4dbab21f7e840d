import type { Seat } from '../../../engine/game.ts'
import { at, range } from '../../../engine/lists.ts'
import { noCards } from '../assets.ts'
import { companyOf, type Company, type CompanyId } from '../companies.ts'
import { STARTING_HAND } from '../figures.ts'
import type { Player } from '../state.ts'
import type { Play } from '../types.ts'
import { marketOf, type RegionId } from '../world.ts'
import { draw } from './bank.ts'
import { flipCompanies, putUnder } from './company-deck.ts'

/** Deals each seat a company and a hand. The cheapest company goes first. */
export function foundCorporations(play: Play): Seat {
  const seats = range(play.ruleset.seats)
  const founded = seats.map((seat) => found(play, seat))
  for (const seat of seats) draw(play, seat, STARTING_HAND, 'deal')

  const cheapest = at(founded.toSorted(byValueThenName), 0)
  const first = founded.indexOf(cheapest)
  play.log?.push({ type: 'goesFirst', seat: first, company: cheapest.id })
  return first
}

/** The first office sets the initial market. */
export function newPlayer(office: RegionId, companies: CompanyId[]): Player {
  return {
    market: marketOf(office),
    companies,
    offices: [office],
    debt: 0,
    defaulted: false,
    hand: noCards(),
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
  state.players.push(newPlayer(region, [id]))
  log?.push({ type: 'founded', seat, company: id, skipped, reveals: true })
  return company
}

function byValueThenName(one: Company, other: Company): number {
  const filed = ({ name }: Company) => name.replace(/^the\s+/i, '')
  return one.value - other.value || filed(one).localeCompare(filed(other), 'en')
}
