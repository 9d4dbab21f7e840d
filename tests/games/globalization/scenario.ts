import { SeededChance } from '../../../src-main/engine/chance.ts'
import { actionSchema } from '../../../src-main/games/globalization/rules/moves/index.ts'
import { ASSET_CARDS, cashIn, gather, spread } from '../../../src-main/games/globalization/content/assets.ts'
import { credit } from '../../../src-main/games/globalization/model/finances.ts'
import { holdingsOf, netWorth } from '../../../src-main/games/globalization/model/net-worth.ts'
import { rules } from '../../../src-main/games/globalization/rules/index.ts'
import { rulesetOf } from '../../../src-main/games/globalization/rules/ruleset-of.ts'
import { beginTurn } from '../../../src-main/games/globalization/rules/flow.ts'
import { marketOf, REGIONS } from '../../../src-main/games/globalization/content/regions.ts'

export const setupFor = (players, rules = []) => ({
  sides: ['purple', 'yellow', 'green', 'white'].slice(0, players),
  rules,
})
export const ruleset = rulesetOf(setupFor(2))

function idIn(names, name) {
  if (!names.includes(name)) throw new Error(`The test names ${name}, which is not in the game.`)
  return names.indexOf(name)
}

const companyNames = ruleset.companies.map(({ name }) => name)
const cardNames = ASSET_CARDS.map(({ name }) => name)

export const company = (name) => idIn(companyNames, name)
export const region = (name) => idIn(REGIONS, name)
export const card = (name) => idIn(cardNames, name)
export const named = (companies) => companies.map((id) => companyNames[id])
export const namesIn = (cards) => spread(cards).map((id) => cardNames[id])
export const times = (copies, name) => Array(copies).fill(name)

/** A second Patent in the list is the other Patent. */
export function cards(names) {
  return names.map((name, place) => card(name) + Number(name === 'Patent' && names.indexOf(name) < place))
}

/** Worth 140, with 300 in Power Combinations. */
export const CHINA = [
  'Kung Pow Cotton',
  'The Great Bank of China',
  'Wei So Dim Power',
  'Shanghai Quality Goods',
]

/**
 * A game in seat 0's Transactions, with things called by their names. A player has an office in the region
 * of each of their companies unless `offices` is given, and the first office sets the initial market.
 * `deck` and `companyDeck` are the top cards, top first. Whatever is not named lies beneath them.
 */
export function scenario({ players = [], rules = [], legacies = [], ...table }) {
  const seats = Array.from({ length: Math.max(2, players.length) }, (_, seat) => players[seat] ?? {})
  return new Scenario(stateOf(seats, table), { ...setupFor(seats.length, rules), legacies })
}

function stateOf(seats, table) {
  const { deck = [], discard = [], disasters = [], companyDeck = [], seen = [], publicBy = {} } = table
  const bank = table.bank ?? ['$1M', '$5M', '$10M'].flatMap((name) => times(5, name))
  const players = seats.map(playerOf)
  const left = ASSET_CARDS.map(({ copies }) => copies)
  const placed = [
    deck,
    discard,
    bank,
    times(disasters.length, 'Disaster'),
    ...seats.map(({ hand = [] }) => hand),
  ]
  for (const id of cards(placed.flat())) left[id]--
  const out = [
    companyDeck,
    seen,
    Object.keys(publicBy),
    ...seats.map(({ companies = [] }) => companies),
  ].flat()
  return {
    round: table.round ?? 1,
    first: table.first ?? 0,
    knocker: table.knocker ?? null,
    turn: { seat: table.turn ?? 0, wentPublic: null, owesInterest: false },
    stage: { name: 'transactions' },
    players,
    publicCompanies: Object.entries(publicBy).map(([name, by]) => ({ company: company(name), by })),
    factories: (table.factories ?? []).map(company),
    disasters: disasters.map(region),
    bank: gather(cards(bank)),
    discard: gather(cards(discard)),
    extras: gather(cards(table.extras ?? [])),
    seenCompanies: seen.map(company),
    assetDeck: [...(table.shortDeck ? [] : spread(left).reverse()), ...cards(deck).reverse()],
    unseenCompanies: [
      ...companyDeck,
      ...(table.shortCompanyDeck ? [] : companyNames.filter((name) => !out.includes(name))),
    ].map(company),
  }
}

function playerOf({ companies = [], offices = null, hand = [], debt = 0, defaulted = false }) {
  const ids = companies.map(company)
  const regions = offices?.map(region) ?? [...new Set(ids.map((id) => ruleset.companies[id].region))]
  const market = marketOf(regions[0] ?? 0)
  return { market, companies: ids, offices: regions, debt, defaulted, hand: gather(cards(hand)) }
}

const IDS = { company, region, card, spend: cards, onto: company }
const BORROWING = ['payExpenses', 'buildOffice', 'buildFactory', 'broker', 'buy', 'payBid', 'streamline']
const SPENDING = ['buildOffice', 'buildFactory', 'broker', 'repay', 'buy', 'payBid']

function actionOf(type, fields) {
  const action = { type }
  if (BORROWING.includes(type)) action.borrow = null
  if (SPENDING.includes(type)) action.spend = []
  if (type === 'streamline') action.onto = null
  for (const [key, value] of Object.entries(fields)) action[key] = IDS[key]?.(value) ?? value
  return actionSchema.parse(action)
}

class Scenario {
  events = []
  #faces = []
  #luck = SeededChance.from('scenario')
  chance = {
    die: (sides) => this.#faces.shift() ?? this.#luck.die(sides),
    below: (count) => this.#luck.below(count),
  }

  constructor(state, setup) {
    this.state = state
    this.rules = rules(setup)
    this.ruleset = rulesetOf(setup)
    this.setup = setup
  }

  rolls(...faces) {
    this.#faces.push(...faces)
    return this
  }

  refusal(type, fields = {}) {
    return this.rules.refusal(this.state, actionOf(type, fields))
  }

  play(type, fields = {}) {
    const reason = this.refusal(type, fields)
    if (reason) throw new Error(`${type} was refused: ${reason}`)
    this.rules.apply(this.state, actionOf(type, fields), this.chance, this.events)
    return this
  }

  /** Starts a seat's turn afresh, from its draw. */
  beginTurn(seat = 0) {
    beginTurn({ ruleset: this.ruleset, state: this.state, chance: this.chance, log: this.events }, seat)
    return this
  }

  /** Ends Transactions and puts a flipped company up for auction. */
  auction(name) {
    return this.play('endTransactions').play('chooseCompany', { company: name })
  }

  /** Plays out the turn, paying expenses the ordinary way and buying nothing. */
  endTurn() {
    if (this.stage === 'expenses') this.play('payExpenses')
    this.play('endTransactions')
    if (this.stage === 'choosing')
      this.play('chooseCompany', { company: companyNames[this.state.stage.flipped[0]] })
    while (this.stage === 'bidding') this.play('pass')
    return this
  }

  get stage() {
    return this.state.stage.name
  }

  get toAct() {
    return this.rules.toAct(this.state)
  }

  get result() {
    return this.rules.result(this.state)
  }

  view = (viewer) => this.rules.view(this.state, viewer)
  all = (type) => this.events.filter((event) => event.type === type)
  last = (type) => this.all(type).at(-1)
  hand = (seat = 0) => namesIn(this.state.players[seat].hand)
  cash = (seat = 0) => cashIn(this.state.players[seat].hand)
  debt = (seat = 0) => this.state.players[seat].debt
  companies = (seat = 0) => named(this.state.players[seat].companies)
  credit = (seat = 0) => credit(this.ruleset, this.state, seat)
  netWorth = (seat = 0) => netWorth(this.ruleset, holdingsOf(this.state, seat, this.state.players[seat].hand))
}
