import { pick, SeededChance } from '../../../../src-main/engine/chance.ts'
import { ASSET_CARDS, gather } from '../../../../src-main/games/globalization/content/assets.ts'
import { companiesOf } from '../../../../src-main/games/globalization/content/companies.ts'
import { info } from '../../../../src-main/games/globalization/info.ts'
import { present } from '../../../../src-main/games/globalization/present/index.ts'
import { rules } from '../../../../src-main/games/globalization/rules/index.ts'
import { rulesetOf } from '../../../../src-main/games/globalization/rules/ruleset-of.ts'
import { REGIONS } from '../../../../src-main/games/globalization/content/regions.ts'

export const names = ['Ada', 'Sam', 'Kim', 'Lee']
const companies = companiesOf()
export const everyRule = info.rules.map(({ id }) => id).filter((id) => id !== 'long-game')

export function setupFor(players, rules = []) {
  return { sides: ['purple', 'yellow', 'green', 'white'].slice(0, players), rules }
}

export const idOf = (name) => companies.find((company) => company.name === name).id
export const cardOf = (name) => ASSET_CARDS.findIndex((card) => card.name === name)
export const regionOf = (name) => REGIONS.indexOf(name)

/** A state, with what its acting seat is shown. */
function shown(setup, state) {
  const [game, presenter] = [rules(setup), present(setup)]
  const seat = game.toAct(state) ?? 0
  const view = game.view(state, seat)
  const audience = { viewer: seat, names }
  return {
    game,
    presenter,
    ruleset: rulesetOf(setup),
    state,
    seat,
    view,
    audience,
    prompt: () => presenter.prompt(view, audience),
    board: () => presenter.board(view, audience),
    preview: (action) => presenter.preview(view, action, audience),
    after(action) {
      const next = game.clone(state)
      const events = []
      game.apply(next, action, SeededChance.from('after'), events)
      return { ...shown(setup, next), events }
    },
  }
}

/** Ada's Transactions in a two-player game, with holdings given by name. */
export function position({ ada = {}, sam = {}, listed = {}, optionalRules = [], ...table } = {}) {
  const game = rules(setupFor(2))
  const state = game.setup(SeededChance.from('position'), null)
  state.players = [ada, sam].map(({ owns = [], offices = ['North America'], hand = [], debt = 0 }) => ({
    market: 0,
    companies: owns.map(idOf),
    offices: offices.map(regionOf),
    hand: gather(hand.map(cardOf)),
    debt,
    defaulted: false,
  }))
  state.publicCompanies = Object.entries(listed).map(([name, by]) => ({ company: idOf(name), by }))
  const placed = [
    ...state.players.flatMap((player) => player.companies),
    ...Object.keys(listed).map(idOf),
    ...(table.seenCompanies ?? []),
    table.stage?.company,
  ]
  Object.assign(state, {
    first: 0,
    turn: { seat: 0, wentPublic: null, owesInterest: false },
    stage: { name: 'transactions' },
    seenCompanies: [],
    unseenCompanies: companies.map(({ id }) => id).filter((id) => !placed.includes(id)),
    ...table,
  })
  return shown(setupFor(2, optionalRules), state)
}

/** Every decision of a seeded game of random moves, with the events that led to it. The last one is the end. */
export function* playThrough(players, seed, optionalRules = []) {
  const setup = setupFor(players, optionalRules)
  const game = rules(setup)
  const chance = SeededChance.from(seed)
  let events = []
  const state = game.setup(chance, events)
  for (;;) {
    yield { ...shown(setup, state), events }
    if (game.toAct(state) === null) return
    const kinds = Object.values(Object.groupBy(game.candidates(state), ({ type }) => type))
    events = []
    game.apply(state, pick(pick(kinds, chance), chance), chance, events)
  }
}

export function* manyDecisions() {
  for (const players of [2, 3, 4]) yield* playThrough(players, `present ${players}`)
  yield* playThrough(3, 'present variations', everyRule)
}

export function factsOf({ facts }) {
  return Object.fromEntries(facts.map(({ label, value }) => [label, value]))
}

export function textOf(sentence) {
  return sentence
    .map((piece) => (typeof piece === 'string' ? piece : (piece.text ?? `[${piece.face}]`)))
    .join('')
}

/** Rich enough to knock, with all of China and all of India. */
export const magnate = {
  owns: companies
    .filter(({ region }) => ['China', 'India'].includes(REGIONS[region]))
    .map(({ name }) => name),
}
