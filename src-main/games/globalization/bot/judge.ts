import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { INDUSTRIES, REGIONS } from '../content/regions.ts'
import { credit } from '../model/finances.ts'
import { actor, companyDeckSize, handOf, hasTurnToCome, isFinalRound, lastRoundOf } from '../model/queries.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { View } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'
import { lendsToTheEnd } from './final-round.ts'
import { chanceOfDefault, chanceOfMeeting, clamp } from './odds.ts'
import type { Portfolios } from './portfolios.ts'
import { Prospect } from './prospect.ts'
import { richest, rivalsOf, type Rival } from './rivals.ts'
import type { Weights } from './weights.ts'

/** The cost of each $1M of debt that the game would end with. No purchase is worth that. */
const RUIN = 1000
/** The same, with one turn still to come in which to clear it. */
const LAST_CHANCE = 6
/** The least cost of each $1M that it is short, as a round limit nears. Fitted games end sooner, by a knock. */
const WINDING_UP = 2.5
/** How far short of the knock a rival is first feared, since a hand and a turn can make that up. */
const STRIKING_DISTANCE = 400
/** How many rounds before the last it starts to wind up. */
const ROUNDS_IN_SIGHT = 4
/** In the standard pack, a company's IPO draws a card for each $5M of its value. */
const VALUE_OF_AN_IPO_CARD = 5

export type Liking = (view: View, action: Action) => number

/** Puts a worth in $M on what might follow from one view. */
export class Judge {
  readonly ruleset: Ruleset
  readonly view: View
  readonly weights: Weights
  /** The $M that a style adds to a Transaction or a choice of company for being to its taste. */
  readonly liking: Liking
  readonly now: Prospect
  readonly rivals: Rival[]
  readonly final: boolean
  readonly credit: number
  /** The worth of things as they stand. */
  readonly present: number
  /** From 0 to 1: how near the leader is to the knock, or the game to its round limit. */
  readonly progress: number
  /** In $1,000M: how far the leader is from it. */
  readonly #distance: number
  /** From 0 to 1: how likely it seems that the Bank will have closed by the bot's next turn. */
  readonly #peril: number
  /** The Bank has closed, or the round limit will close it next. */
  readonly #closing: boolean
  readonly #turnsLeft: number
  /** The cost of each $1M that it is short. */
  readonly #debtCost: number
  readonly #reserve: number
  readonly #officeReach: number

  constructor(
    ruleset: Ruleset,
    portfolios: Portfolios,
    view: View,
    weights: Weights,
    liking: Liking = () => 0,
  ) {
    const setting = { ruleset, portfolios, table: view }
    const seat = actor(view)
    this.ruleset = ruleset
    this.view = view
    this.weights = weights
    this.liking = liking
    this.now = Prospect.of(setting, seat, handOf(view, seat))
    this.final = isFinalRound(ruleset, view)
    this.credit = credit(ruleset, view, seat)
    this.rivals = rivalsOf(setting, view, seat, weights)

    const leading = Math.max(0, richest(this.rivals))
    const own = clamp(this.now.netWorth / ruleset.knockTarget)
    const roundsLeft = lastRoundOf(ruleset, view) - view.round
    const late = clamp(1 - (roundsLeft - 1) / ROUNDS_IN_SIGHT)
    this.#closing = this.final || roundsLeft <= 1
    this.progress = this.final ? 1 : Math.max(own, late, clamp(leading / ruleset.knockTarget))
    this.#distance = ((1 - this.progress) * ruleset.knockTarget) / 1000
    const alarm = clamp(1 - (ruleset.knockTarget - leading) / Math.max(1, weights.alarm))
    this.#peril = this.final && lendsToTheEnd(ruleset) ? 0 : this.#closing ? 1 : alarm
    this.#turnsLeft = this.turnsLeft(seat)
    const inARace = weights.earlyDebt + (weights.lateDebt - weights.earlyDebt) * this.progress
    this.#debtCost = Math.max(inARace, late * WINDING_UP) + weights.leadersDebt * own ** 2
    const crowd = this.rivals.length - 1
    this.#reserve = weights.reserve + weights.crowdedReserve * crowd + weights.farReserve * this.#distance
    const reach = weights.officeReach + weights.crowdedReach * crowd + weights.farReach * this.#distance
    this.#officeReach = (reach * companyDeckSize(view)) / ruleset.companies.length
    this.present = this.worth(this.now)
  }

  /** The turns that a seat can expect after the one under way. */
  turnsLeft(seat: Seat): number {
    if (this.final) return hasTurnToCome(this.ruleset, this.view, seat) ? 1 : 0
    const { lastTurns, horizon, farTurns } = this.weights
    return Math.max(lastTurns, horizon * (1 - this.progress)) + farTurns * this.#distance
  }

  /** A card that scores can still be spent, and is well spent if that opens the way to the knock. */
  worth(prospect: Prospect): number {
    const kept = this.#worthAsItStands(prospect)
    if (this.final || prospect.spare >= 0 || prospect.netWorth < this.ruleset.knockTarget) return kept
    const cleared = prospect.clearedByCards()
    return cleared && cleared.netWorth >= this.ruleset.knockTarget
      ? Math.max(kept, this.#worthAsItStands(cleared))
      : kept
  }

  #worthAsItStands(prospect: Prospect): number {
    const { spare, undrawn, debt } = prospect
    if (this.#turnsLeft === 0) {
      const doubt = debt > 0 && undrawn > 0 ? 1 - chanceOfMeeting(spare, undrawn) : 0
      return prospect.netWorth + RUIN * (Math.min(0, spare) - doubt)
    }
    const reclaimable = this.#reclaimable(prospect)
    const assets = this.#standing(prospect) + this.#cards(prospect) + reclaimable
    const future = this.#turnsLeft * this.#income(prospect) + this.#promise(prospect) + this.#ipos(prospect)
    const debts = this.#strain(prospect) + this.#insolvency(prospect, spare + reclaimable)
    return assets + future - debts - this.#risk(prospect)
  }

  /** The cash to keep even while in debt: final expenses come before any IPO, and cannot be borrowed. */
  cashToKeep({ draw, expenses }: Prospect): number {
    if (this.#turnsLeft === 0 || this.#peril === 0) return 0
    return Math.max(0, Math.ceil(expenses - draw * this.weights.cardCash * this.weights.trustInDraw))
  }

  /** What a change to each rival's books is worth to the bot. */
  setback(change: (rival: Prospect) => Prospect): number {
    let total = 0
    for (const { now, weight } of this.rivals) {
      if (weight > 0) total += weight * (this.rivalWorth(now) - this.rivalWorth(change(now)))
    }
    return total
  }

  rivalWorth(rival: Prospect): number {
    const { rivalKnock, rivalIncome, rivalDefault } = this.weights
    const { netWorth, seat } = rival
    const turns = this.turnsLeft(seat)
    const nearness = clamp(1 - (this.ruleset.knockTarget - netWorth) / STRIKING_DISTANCE)
    const worth =
      netWorth + turns * rivalIncome * this.#income(rival) + (this.final ? 0 : rivalKnock * nearness)
    if (!this.final || turns === 0 || this.#peril === 0) return worth
    return worth - rivalDefault * chanceOfDefault(rival, at(this.view.players, seat).handSize)
  }

  /** What each turn brings. */
  #income({ draw, expenses, stricken }: Prospect): number {
    const { cardCash, cardPromise, cashFlow, blight } = this.weights
    const plain = draw * (cardCash + cardPromise) - expenses
    return plain + cashFlow * (draw * cardCash - expenses) - (stricken ? blight : 0)
  }

  /** The IPO that its next turn can hold, and the one that a Broker would give it. */
  #ipos({ largestIpo, listed, brokers }: Prospect): number {
    const { nextIpo, listedIpo } = this.weights
    const reclaimed = (listed[0] ?? 0) / VALUE_OF_AN_IPO_CARD
    return nextIpo * Math.max(largestIpo, brokers > 0 ? reclaimed : 0) + listedIpo * reclaimed
  }

  #standing({ netWorth, spare, undrawn, largestIpo }: Prospect): number {
    const { surplus, knockInReach, knockInSight, cardCash } = this.weights
    const beyond = netWorth - this.ruleset.knockTarget
    if (this.final || beyond < 0) return netWorth
    const now = chanceOfMeeting(spare, undrawn)
    const afterIpo = chanceOfMeeting(spare + largestIpo * cardCash, undrawn + largestIpo)
    return netWorth - beyond * (1 - surplus) + knockInReach * now + knockInSight * afterIpo
  }

  #promise({ portfolio, offices }: Prospect): number {
    if (this.final) return 0
    const { companyPromise, latePromise, industry, rank, presencePull } = this.weights
    const eachCompany = companyPromise + (latePromise - companyPromise) * this.progress
    const presence = offices / REGIONS.length
    return (
      eachCompany * portfolio.companies.length +
      industry * Math.min(portfolio.industries, INDUSTRIES.length - 1) +
      rank * portfolio.ranks +
      this.#officeReach * offices +
      presencePull * presence * presence
    )
  }

  #cards({ lawyers, disasters, brokers, actionCards, portfolio }: Prospect): number {
    const { lawyer, disaster, broker, lateCard, idleCard } = this.weights
    const late = actionCards * lateCard * this.progress ** 2
    return lawyers * lawyer + disasters * disaster + brokers * broker + late + portfolio.idle * idleCard
  }

  /** Each Broker in hand stands for one of the bot's public companies, the dearest first. */
  #reclaimable({ brokers, listed }: Prospect): number {
    let total = 0
    for (let place = 0; place < Math.min(brokers, listed.length); place++) total += at(listed, place)
    return this.weights.reclaim * total
  }

  /** The cost of perhaps failing to meet its last expenses. */
  #risk(prospect: Prospect): number {
    if (this.#peril === 0) return 0
    return this.#peril * (this.final ? RUIN : this.weights.defaulting) * chanceOfDefault(prospect)
  }

  /** Revenue barely covers expenses, so a debt that IPOs cannot clear only grows. */
  #insolvency({ ipo }: Prospect, spare: number): number {
    const { cardCash, insolvency, cushion, farCushion } = this.weights
    return insolvency * Math.max(0, cushion + farCushion * this.#distance - spare - cardCash * ipo)
  }

  /** The cost of being short once the next draw and expenses have passed. Debt bars the knock, and the win. */
  #strain({ spare, draw, expenses, largestIpo }: Prospect): number {
    const { cardCash, trustInIpo, heavyDebt } = this.weights
    const short = Math.max(0, this.#reserve - spare - (draw + trustInIpo * largestIpo) * cardCash + expenses)
    return this.#closing ? LAST_CHANCE * short : short * this.#debtCost * (1 + short / Math.max(1, heavyDebt))
  }
}
