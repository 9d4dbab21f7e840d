import { at, range } from '../../../engine/lists.ts'
import { PERCEIVED_VALUE_CARDS, type Card } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { COMPANY_COUNT, REGIONS } from '../content/regions.ts'
import { totalScore } from '../model/combination-scores.ts'
import { scoresOf } from '../model/perceived-value.ts'
import { companyOf, type Ruleset } from '../model/ruleset.ts'

/** What a player's Power Combinations come to. */
export interface Scored {
  /** A bit for each company and card, and one for Global Presence. */
  key: number
  /** Owned and public alike. */
  companies: readonly CompanyId[]
  /** The Perceived Value cards in hand, in the order that they can best be spared. */
  cards: readonly Card[]
  /** How many of them match no combination. */
  idle: number
  everywhere: boolean
  /** How many different ones the companies have. */
  industries: number
  ranks: number
  amount: number
}

const BITS = range(COMPANY_COUNT + PERCEIVED_VALUE_CARDS.length + 1).map((place) => 2 ** place)
const EVERYWHERE = at(BITS, BITS.length - 1)
/** Enough for a long search. Beyond it the memory starts afresh. */
const REMEMBERED = 5000

/** Scores each portfolio once. A bot weighs the same few again and again, and scoring is its dearest step. */
export class Portfolios {
  readonly #ruleset: Ruleset
  readonly #known = new Map<number, Scored>()

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset
  }

  of(companies: readonly CompanyId[], cards: readonly Card[], everywhere: boolean): Scored {
    let key = everywhere ? EVERYWHERE : 0
    for (const company of companies) key += at(BITS, company)
    for (const card of cards) key += at(BITS, COMPANY_COUNT + PERCEIVED_VALUE_CARDS.indexOf(card))
    return this.#known.get(key) ?? this.#score(key, companies, cards, everywhere)
  }

  adding({ key, companies, cards, everywhere }: Scored, company: CompanyId): Scored {
    const sum = key + at(BITS, company)
    return this.#known.get(sum) ?? this.#score(sum, [...companies, company], cards, everywhere)
  }

  losing({ companies, cards, everywhere }: Scored, company: CompanyId): Scored {
    const left = companies.filter((other) => other !== company)
    return this.of(left, cards, everywhere)
  }

  #score(key: number, companies: readonly CompanyId[], held: readonly Card[], everywhere: boolean): Scored {
    // Sorted, so that the answer does not depend on how the portfolio was first reached.
    const hand = held.length > 1 ? held.toSorted((one, other) => one - other) : held
    const offices = everywhere ? REGIONS.length : 0
    const scores = scoresOf(this.#ruleset, { companies, publicCompanies: [], offices, cards: hand })
    const idle = hand.filter((card) => !scores.some((score) => score.card === card))
    const cards =
      idle.length === hand.length ? hand : [...idle, ...hand.filter((card) => !idle.includes(card))]
    const kinds = (figure: 'industry' | 'rank') =>
      new Set(companies.map((company) => companyOf(this.#ruleset, company)[figure])).size
    const scored = {
      key,
      companies,
      cards,
      idle: idle.length,
      everywhere,
      industries: kinds('industry'),
      ranks: kinds('rank'),
      amount: totalScore(scores),
    }
    if (this.#known.size >= REMEMBERED) this.#known.clear()
    this.#known.set(key, scored)
    return scored
  }
}
