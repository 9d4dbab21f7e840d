import type { Seat } from '../../../engine/game.ts'
import { at, range } from '../../../engine/lists.ts'
import {
  add,
  BANK_CARDS,
  cardName,
  cashValue,
  count,
  DISASTER,
  gather,
  holds,
  take,
  type Card,
  type Cards,
} from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { BANK_PILE, money } from '../content/figures.ts'
import { marketOf, regionName, type RegionId } from '../content/regions.ts'
import { companyOf, type Ruleset } from '../model/ruleset.ts'
import type { Player, PublicCompany } from '../model/state.ts'
import { positionFields, type Written } from './position-fields.ts'

type Path = (string | number)[]
type Fault = (path: Path, message: string) => void

/** A starting position, with each card that it names taken out of the box. */
export interface Position extends Pick<Written, 'first' | 'disasters' | 'companyDeck'> {
  /** By seat. Empty if the seats are dealt as usual. */
  seats: { player: Player; dealt: number }[]
  publicCompanies: PublicCompany[]
  factories: CompanyId[]
  assetDeck: { top: Card[]; only: boolean }
  /** What it leaves to be shuffled. */
  spare: { assets: Cards; companies: CompanyId[] }
}

export function positionSchema(ruleset: Ruleset) {
  return positionFields(ruleset)
    .prefault({})
    .transform((written, context) =>
      unpack(ruleset, written, (path, message) => {
        context.addIssue({ code: 'custom', path, message })
      }),
    )
}

function unpack(ruleset: Ruleset, written: Written, fault: Fault): Position {
  const { first, disasters, assetDeck, companyDeck } = written
  const box = new Box(ruleset, fault)
  const players = ruleset.sides.flatMap((side) => written.players?.[side] ?? [])
  const pathOf = (seat: Seat, ...rest: Path) => ['players', at(ruleset.sides, seat), ...rest]

  disasters.forEach((region, place) => {
    take(box.assets, DISASTER)
    if (disasters.indexOf(region) < place)
      fault(['disasters', place], `${regionName(region)} is listed twice.`)
  })
  // Named cards go first, since cash can be made up of whatever is left.
  const hands = players.map(({ cards }, seat) => gather(box.cards(cards, pathOf(seat, 'cards')), ruleset.box))
  const top = box.cards(assetDeck.top, ['assetDeck', 'top'])
  const seats = players.map(({ companies, public: floated, factories, cash, debt, dealt, ...rest }, seat) => {
    box.companies(companies, pathOf(seat, 'companies'))
    box.companies(floated, pathOf(seat, 'public'))
    const held = [...companies, ...floated]
    factories.forEach((company, place) => {
      const { name } = companyOf(ruleset, company)
      if (!held.includes(company)) fault(pathOf(seat, 'factories', place), `${name} is not this player’s.`)
    })
    const offices = [
      ...new Set([...rest.offices, ...held.map((id): RegionId => companyOf(ruleset, id).region)]),
    ]
    if (offices.length === 0) fault(pathOf(seat, 'offices'), 'A player needs a company or an office.')
    const hand = box.withCash(at(hands, seat), cash, pathOf(seat, 'cash'))
    const market = marketOf(offices[0] ?? 0)
    return { player: { market, companies, offices, debt, defaulted: false, hand }, dealt }
  })
  box.companies(companyDeck.top, ['companyDeck', 'top'])
  const founders = box.unplaced.filter((id) => companyOf(ruleset, id).rank > 1)
  if (seats.length === 0 && founders.length < ruleset.seats)
    fault(['companyDeck', 'top'], 'It leaves too few companies to deal one to each player.')

  return {
    first,
    seats,
    publicCompanies: players.flatMap((player, by) => player.public.map((company) => ({ company, by }))),
    factories: [...new Set(players.flatMap(({ factories }) => factories))],
    disasters,
    assetDeck: { top, only: assetDeck.only },
    companyDeck,
    spare: { assets: box.assets, companies: box.unplaced },
  }
}

/** The cards that a position has not yet placed. */
class Box {
  readonly assets: Cards
  unplaced: CompanyId[]
  readonly #ruleset: Ruleset
  readonly #fault: Fault

  constructor(ruleset: Ruleset, fault: Fault) {
    this.#ruleset = ruleset
    this.#fault = fault
    this.assets = ruleset.box.slice()
    for (const card of BANK_CARDS) take(this.assets, card, BANK_PILE)
    this.unplaced = range(ruleset.companies.length)
  }

  companies(listed: readonly CompanyId[], path: Path): void {
    listed.forEach((company, place) => {
      if (!this.unplaced.includes(company))
        this.#fault([...path, place], `${companyOf(this.#ruleset, company).name} is in two places.`)
      this.unplaced = this.unplaced.filter((other) => other !== company)
    })
  }

  cards(listed: Written['assetDeck']['top'], path: Path): Card[] {
    const taken: Card[] = []
    listed.forEach(({ name, copies }, place) => {
      for (let copy = 0; copy < copies; copy++) {
        const card = this.#ruleset.assetCards.find(
          (kind) => cardName(kind) === name && holds(this.assets, kind),
        )
        if (card === undefined) {
          this.#fault([...path, place], `The game has too few ${name} cards.`)
          break
        }
        take(this.assets, card)
        taken.push(card)
      }
    })
    return taken
  }

  withCash(hand: Cards, cash: number, path: Path): Cards {
    let owed = cash
    for (const card of BANK_CARDS) {
      const copies = Math.min(count(this.assets, card), Math.floor(owed / cashValue(card)))
      take(this.assets, card, copies)
      add(hand, card, copies)
      owed -= copies * cashValue(card)
    }
    if (owed > 0) this.#fault(path, `The Capital cards that are left cannot make up ${money(cash)}.`)
    return hand
  }
}
