import { expect } from 'vitest'
import { CRISES } from '../../../src-main/games/global-resolution/content/crises.ts'
import { DEVELOPMENTS } from '../../../src-main/games/global-resolution/content/developments.ts'
import { NATION_IDS } from '../../../src-main/games/global-resolution/content/nations.ts'
import { beginPart } from '../../../src-main/games/global-resolution/rules/flow.ts'
import { rules } from '../../../src-main/games/global-resolution/rules/index.ts'
import { actionSchema } from '../../../src-main/games/global-resolution/rules/moves/index.ts'
import { rulesetOf } from '../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { layOut } from '../../../src-main/games/global-resolution/rules/set-up.ts'
import { stateSchema } from '../../../src-main/games/global-resolution/stored/state-schema.ts'

/** Neither High nor Low, and rich enough to lose a little of anything. */
const MIDDLING = { economy: 10, defence: 10, social: 10, environment: 10, prestige: 50, disengagement: 1 }

const FRESH = {
  war: { next: 'any', bonus: 0, won: false },
  disaster: { points: 6 },
  economic: { timer: 6, bonus: 0 },
  living: { bonus: 0 },
  crime: { bonus: 0 },
  aid: { markers: 0 },
  technology: { markers: 0 },
}

export const crisis = (name) => idOf(CRISES, name)
export const card = (name) => idOf(DEVELOPMENTS, name)
export const cards = (...names) => names.map(card)
export const someCards = (count) => DEVELOPMENTS.slice(0, count).map(({ name }) => name)

function idOf(deck, name) {
  const id = deck.findIndex((entry) => entry.name === name)
  if (id < 0) throw new Error(`No card is called ${name}.`)
  return id
}

/** Every D20 must be loaded. Left alone, a D6 shows 3, a quirk's D10 shows 1, and a shuffle moves nothing. */
class LoadedDice {
  faces = []
  quirks = []

  die(sides) {
    if (sides === 10) return this.quirks.shift() ?? 1
    const face = this.faces.shift() ?? (sides === 6 ? 3 : null)
    if (face === null || face > sides) throw new Error(`A D${sides} was rolled, but ${face} was loaded.`)
    return face
  }

  below(count) {
    return count - 1
  }
}

/**
 * A game about to begin one player's part of a phase, by default the USA's Crisis phase against the EU.
 * Each nation named takes scores, a `hand` and `crises`; `flip` stacks the Crisis deck, `draw` the
 * Developments, and `rules` names optional rules.
 * With no `flip`, the first player flips nothing. Below the stacked Crises lie
 * Environmental cards, which stop the game at a question before any die is rolled.
 */
export function scenario(options = {}) {
  return new Scenario(options)
}

class Scenario {
  dice = new LoadedDice()
  /** What the latest step logged. */
  events = []
  #state
  #schema
  #begun = false

  constructor({
    phase = 'crisis',
    turn = 1,
    first,
    rules: optional = [],
    legacies = [],
    flip = [],
    draw = [],
    globals = [],
    ...nations
  }) {
    this.sides = NATION_IDS.filter((id) => id === 'usa' || id === 'eu' || id in nations)
    const setup = { sides: this.sides, rules: optional, legacies }
    this.setup = setup
    this.rules = rules(setup)
    this.ruleset = rulesetOf(setup)
    this.#schema = stateSchema(this.ruleset)
    const state = Object.assign(layOut(this.ruleset, this.sides, this.dice), { phase, turn })
    this.#state = state
    state.seat = first ? this.seat(first) : 0
    const quiet = (id) => Number(CRISES[id].type === 'environment')
    state.crisisDeck.pile.sort((one, other) => quiet(one) - quiet(other))
    state.globals = globals.map((open) => this.#open(open))
    this.sides.forEach((nation, seat) => {
      const { hand = [], crises = [], ...rest } = nations[nation] ?? {}
      const flips = phase === 'crisis' && seat === state.seat && flip.length === 0 ? 0 : 1
      Object.assign(state.players[seat], MIDDLING, { offers: 3, plays: 3, flips }, rest)
      state.players[seat].crises = crises.map((open) => this.#open(open))
      state.hands[seat] = hand.map((name) => take(state.developmentDeck, card(name)))
    })
    stack(state.crisisDeck, flip.map(crisis))
    stack(state.developmentDeck, draw.map(card))
  }

  /** Changes the table before play begins. */
  arrange(change) {
    change(this.#state)
    return this
  }

  rolls(...faces) {
    this.dice.faces.push(...faces)
    return this
  }

  quirks(...faces) {
    this.dice.quirks.push(...faces)
    return this
  }

  /** Play begins when the game is first looked at, so that dice can be loaded before it. */
  get state() {
    if (!this.#begun) {
      this.#begun = true
      this.#checked((log) => beginPart({ ruleset: this.ruleset, state: this.#state, chance: this.dice, log }))
    }
    return this.#state
  }

  begin() {
    expect(this.state.turn).toBeGreaterThan(0)
    return this
  }

  choose(type, details = {}) {
    expect(this.refusal(type, details)).toBeNull()
    this.events = []
    this.#checked((log) => this.rules.apply(this.#state, { type, ...details }, this.dice, log))
    return this
  }

  play(name, choices) {
    return this.choose('play', playOf(name, choices))
  }

  /** Everyone does as little as they can, until the player named is asked something in the phase. */
  skipTo(nation, phase = 'crisis', turn = this.state.turn) {
    const arrived = ({ decision, ...now }) =>
      now.turn === turn && now.phase === phase && this.actor === nation && decision.kind !== 'environment'
    return this.#idleUntil(arrived)
  }

  /** Everyone does as little as they can, until the present turn is over. */
  finishTurn() {
    const { turn } = this.state
    return this.#idleUntil((state) => state.turn > turn || state.decision === null)
  }

  /** On to the USA's older crises in the next turn. */
  nextTurn() {
    return this.skipTo('usa', 'crisis', this.state.turn + 1)
  }

  refusal(type, details = {}) {
    return this.rules.refusal(this.state, actionSchema.parse({ type, ...details }))
  }

  /** The kinds of action on offer. */
  get choices() {
    return [...new Set(this.rules.candidates(this.state).map(({ type }) => type))]
  }

  get actor() {
    return this.sides[this.rules.toAct(this.state)]
  }

  /** Such as "usa: war on Oil War", or "eu: grow". */
  get question() {
    const { kind, card: id } = this.state.decision
    return `${this.actor}: ${kind}${id === undefined ? '' : ` on ${CRISES[id].name}`}`
  }

  seat(nation) {
    return this.sides.indexOf(nation)
  }

  player(nation = 'usa') {
    return this.state.players[this.seat(nation)]
  }

  hand(nation = 'usa') {
    return this.state.hands[this.seat(nation)].map((id) => DEVELOPMENTS[id].name)
  }

  row(nation = 'usa') {
    return this.player(nation).crises.map(({ card: id }) => CRISES[id].name)
  }

  /** The crisis of this name in any row, if it is open. */
  open(name) {
    const { players, globals } = this.state
    return [...players.flatMap(({ crises }) => crises), ...globals].find((open) => open.card === crisis(name))
  }

  discarded(name) {
    return this.state.crisisDeck.discards.includes(crisis(name))
  }

  view(nation) {
    return this.rules.view(this.state, nation === 'spectator' ? nation : this.seat(nation))
  }

  logged(type) {
    return this.begin().events.filter((event) => event.type === type)
  }

  /** What the latest step did to a nation's scores, from one source if it is named. */
  lastChange(nation = 'usa', source = undefined) {
    const events = this.begin().events.filter((event) => !source || event.source === source)
    return netChange(events, this.seat(nation))
  }

  #open(open) {
    const { name, ...details } = typeof open === 'string' ? { name: open } : open
    const id = take(this.#state.crisisDeck, crisis(name))
    const { type } = CRISES[id]
    return { type, card: id, ...(FRESH[type] ?? { bonuses: this.sides.map(() => 0) }), ...details }
  }

  #idleUntil(arrived) {
    this.events = []
    while (!arrived(this.state)) {
      const all = this.rules.candidates(this.#state)
      const idle = all.find(({ type }) => type === 'pass' || type === 'ignore') ?? all.at(-1)
      this.#checked((log) => this.rules.apply(this.#state, idle, this.dice, log))
    }
    return this
  }

  /** After every step the state must be sound, and the log must account for every score. */
  #checked(step) {
    const before = structuredClone(this.#state.players)
    const log = []
    step(log)
    this.events.push(...log)
    this.#schema.parse(this.#state)
    before.forEach((player, seat) => {
      const logged = netChange(log, seat)
      for (const stat of Object.keys(MIDDLING)) {
        expect(this.#state.players[seat][stat]).toBe(player[stat] + (logged[stat] ?? 0))
      }
    })
  }
}

export function playOf(name, { trait = null, target = null, discard = null } = {}) {
  return { card: card(name), trait, target, discard: discard && card(discard) }
}

export function netChange(events, seat) {
  const net = {}
  for (const change of events.flatMap((event) => event.changes ?? [])) {
    if (change.seat === seat) net[change.stat] = (net[change.stat] ?? 0) + change.by
  }
  return Object.fromEntries(Object.entries(net).filter(([, by]) => by !== 0))
}

/** Reads the rulebook's shorthand, such as "ECO+2 PP-3". */
export function scores(shorthand) {
  const stats = {
    ECO: 'economy',
    DEF: 'defence',
    SOC: 'social',
    ENV: 'environment',
    PP: 'prestige',
    DP: 'disengagement',
  }
  const changes = [...shorthand.matchAll(/([A-Z]+)([+-]\d+)/g)]
  return Object.fromEntries(changes.map(([, stat, by]) => [stats[stat], Number(by)]))
}

function take(deck, id) {
  deck.pile = deck.pile.filter((other) => other !== id)
  return id
}

function stack(deck, topFirst) {
  for (const id of topFirst.toReversed()) {
    take(deck, id)
    deck.pile.push(id)
  }
}
