import type { Seat } from '../../../engine/game.ts'
import { at, range, sum } from '../../../engine/lists.ts'
import { BROKER, cashIn, count, DISASTER, LAWYER, perceivedValueIn, type Card } from '../assets.ts'
import { expenses, nextDraw, totalOf } from '../books.ts'
import { PERCEIVED_VALUE_PAYS } from '../figures.ts'
import { holdingsOf, netWorth, type Holdings } from '../net-worth.ts'
import { scoresOf } from '../perceived-value.ts'
import { companyOf, type Ruleset } from '../ruleset.ts'
import type { Table, View } from '../state.ts'
import { actor, closingSeat, companyDeckSize, handOf, isFinalRound } from '../table.ts'
import { REGIONS } from '../world.ts'
import type { Prospect } from './prospect.ts'
import type { Weights } from './weights.ts'

/** The cost of each $1M of debt that the game would end with. No purchase is worth that. */
const RUIN = 1000
/** The same, with one turn still to come in which to clear it. */
const LAST_CHANCE = 6

/** Puts a worth in $M on what might follow from one view. */
export class Judge {
  readonly ruleset: Ruleset
  readonly view: View
  readonly weights: Weights
  readonly now: Prospect
  readonly rivals: Seat[]
  readonly final: boolean
  /** The worth of things as they stand. */
  readonly present: number
  /** From 0 to 1: how near the leader is to the knock. */
  readonly #progress: number
  /** A rival might knock before the bot's next turn. */
  readonly #alarmed: boolean

  constructor(ruleset: Ruleset, view: View, weights: Weights) {
    const seat = actor(view)
    const hand = handOf(view, seat)
    const seats = range(ruleset.seats)
    this.ruleset = ruleset
    this.view = view
    this.weights = weights
    this.now = { seat, table: view, hand, cash: cashIn(hand) }
    this.rivals = seats.filter((other) => other !== seat)
    this.final = isFinalRound(ruleset, view)
    const nearness = seats.map((each) => this.#seenWorth(view, each) / ruleset.knockTarget)
    this.#progress = this.final ? 1 : Math.min(1, Math.max(0, ...nearness))
    this.#alarmed =
      this.rivals.some((rival) => at(nearness, rival) > weights.alarm) || view.round + 1 >= ruleset.roundLimit
    this.present = this.worth(this.now)
  }

  /** The turns that a seat can expect after the one under way. */
  turnsLeft(seat: Seat): number {
    if (!this.final) return Math.max(1, this.weights.horizon * (1 - this.#progress))
    const place = (each: Seat) => (each - closingSeat(this.view) + this.ruleset.seats) % this.ruleset.seats
    return place(seat) > place(this.view.turn.seat) ? 1 : 0
  }

  worth(prospect: Prospect): number {
    const { seat, table, hand, cash } = prospect
    const holdings = { ...holdingsOf(table, seat, hand), cash }
    const idleCards = this.idleCards(prospect).length
    const spare = cash + idleCards * PERCEIVED_VALUE_PAYS - holdings.debt
    const standing = this.#standing(netWorth(this.ruleset, holdings), spare)
    if (this.turnsLeft(seat) === 0) return standing + RUIN * Math.min(0, spare)
    const reclaimable = this.#reclaimable(prospect)
    const kept = idleCards * this.weights.idleCard + this.#actionCards(prospect) + reclaimable
    const danger = this.#strain(prospect, spare) + this.#insolvency(prospect, spare + reclaimable)
    return standing + kept + this.#income(table, seat) + this.#promise(holdings) - danger
  }

  /** The cash to keep even while in debt: final expenses come before any IPO, and cannot be borrowed. */
  cashToKeep({ table, seat }: Prospect): number {
    if (this.final || !this.#alarmed) return 0
    const { cardCash, trustInDraw } = this.weights
    const drawn = nextDraw(this.ruleset, table, seat).cards * cardCash * trustInDraw
    return Math.max(0, Math.ceil(expenses(this.ruleset, table, seat) - drawn))
  }

  /** How much the rivals' fortunes weigh against the bot. */
  threat(table: Table): number {
    let total = 0
    for (const rival of this.rivals) total += this.rivalWorth(table, rival)
    return (this.weights.rivalry * total) / this.rivals.length
  }

  rivalWorth(table: Table, rival: Seat): number {
    return this.#seenWorth(table, rival) + this.#income(table, rival)
  }

  /** The Perceived Value cards in hand that match no combination. */
  idleCards({ table, seat, hand }: Prospect): Card[] {
    const cards = perceivedValueIn(hand)
    if (cards.length === 0) return cards
    const scores = scoresOf(this.ruleset, holdingsOf(table, seat, hand))
    return cards.filter((card) => !scores.some((score) => score.card === card))
  }

  #seenWorth(table: Table, seat: Seat): number {
    return netWorth(this.ruleset, holdingsOf(table, seat, handOf(this.view, seat)))
  }

  #standing(worth: number, spare: number): number {
    const beyond = worth - this.ruleset.knockTarget
    if (this.final || beyond < 0) return worth
    return worth - beyond * (1 - this.weights.surplus) + (spare >= 0 ? this.weights.knockInReach : 0)
  }

  #income(table: Table, seat: Seat): number {
    const { cardCash, cardPromise } = this.weights
    const { cards } = nextDraw(this.ruleset, table, seat)
    return this.turnsLeft(seat) * (cards * (cardCash + cardPromise) - expenses(this.ruleset, table, seat))
  }

  #promise({ companies, publicCompanies, offices }: Holdings): number {
    const { companyPromise, officeReach, presencePull } = this.weights
    const pool = companies.length + publicCompanies.length
    const reach = (officeReach * offices * companyDeckSize(this.view)) / this.ruleset.companies.length
    const presence = presencePull * (offices / REGIONS.length) ** 2
    return this.final ? 0 : (1 - this.#progress) * companyPromise * pool + reach + presence
  }

  #actionCards({ hand }: Prospect): number {
    return this.weights.actionCard * (count(hand, LAWYER) + count(hand, DISASTER) + count(hand, BROKER))
  }

  /** Each Broker in hand stands for one of the bot's public companies, the dearest first. */
  #reclaimable({ table, seat, hand }: Prospect): number {
    const brokers = count(hand, BROKER)
    if (brokers === 0) return 0
    const listed = table.publicCompanies.filter(({ by }) => by === seat)
    const values = listed.map(({ company }) => companyOf(this.ruleset, company).value).sort((a, b) => b - a)
    return this.weights.reclaim * sum(values.slice(0, brokers))
  }

  /** Revenue barely covers expenses, so a debt that IPOs cannot clear only grows. */
  #insolvency({ table, seat }: Prospect, spare: number): number {
    const { cardCash, insolvency, cushion } = this.weights
    const raised = cardCash * totalOf(this.ruleset, at(table.players, seat).companies, 'ipo')
    return insolvency * Math.max(0, cushion - spare - raised)
  }

  /** The cost of being short once the next draw and expenses have passed. Debt bars the knock, and the win. */
  #strain({ table, seat }: Prospect, spare: number): number {
    const { cardCash, reserve, earlyDebt, lateDebt, heavyDebt } = this.weights
    const takings = nextDraw(this.ruleset, table, seat).cards * cardCash - expenses(this.ruleset, table, seat)
    const short = Math.max(0, reserve - spare - takings)
    if (this.final) return LAST_CHANCE * short
    return short * (earlyDebt + (lateDebt - earlyDebt) * this.#progress) * (1 + short / heavyDebt)
  }
}
