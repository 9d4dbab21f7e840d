import type { CompanyId } from '../content/companies.ts'
import { AUCTION_FLIP } from '../content/figures.ts'
import type { RegionId } from '../content/regions.ts'
import { mayBid } from '../model/queries.ts'
import { companyOf } from '../model/ruleset.ts'
import { unseenCompanies } from '../model/unseen.ts'
import type { Judge } from './judge.ts'
import { clamp } from './odds.ts'
import { bargain } from './purchases.ts'

/** Enough for the companies that one turn is likely to turn up. */
const AMPLE_CASH = 80

/** Reads the Companies deck. Once it has gone round, everyone knows its order. */
export class Scout {
  readonly #judge: Judge
  #unseen: CompanyId[] | null = null
  #privateAuction: number | null = null
  readonly #openings: number[] = []

  constructor(judge: Judge) {
    this.#judge = judge
  }

  /** What a private auction adds on average. It also brings the next company one place nearer. */
  get privateAuction(): number {
    if (this.#privateAuction !== null) return this.#privateAuction
    const { view, now, weights } = this.#judge
    const top = this.#gainAt(0)
    let beneath = 0
    for (let place = 1; view.unseenCompanyCount === 0 && place < now.actionCards; place++) {
      const trust = place === 1 ? weights.digging : weights.deepDigging / place
      if (trust > 0) beneath = Math.max(beneath, trust * (this.#gainAt(place) - top))
    }
    const haste = this.#judge.turnsLeft(now.seat) === 0 ? weights.lastAuction : 1
    return (this.#privateAuction = haste * (weights.privateAuction * top + beneath))
  }

  /** What an office adds by the companies that it lets the bot bid for before this turn is out. */
  opening(region: RegionId, cashLeft: number): number {
    const { now, progress, weights } = this.#judge
    const more = this.#judge.turnsLeft(now.seat) === 0 ? weights.lastScout : weights.lateScout * progress ** 2
    return (this.#openings[region] ??= this.#companiesIn(region)) * (1 + more * clamp(cashLeft / AMPLE_CASH))
  }

  #companiesIn(region: RegionId): number {
    const { ruleset, view, weights } = this.#judge
    if (weights.scoutTop === 0 && weights.scoutFlip === 0) return 0
    const { unseenCompanyCount: unseen, seenCompanies } = view
    let eachUnseen = 0
    for (let place = 0; place < unseen; place++) eachUnseen += this.#heed(place) / unseen
    let total = 0
    for (const company of this.#faceDown()) {
      if (companyOf(ruleset, company).region !== region) continue
      total += weights.scoutUnseen * eachUnseen * bargain(this.#judge, company)
    }
    seenCompanies.forEach((company, place) => {
      const heed = companyOf(ruleset, company).region === region ? this.#heed(unseen + place) : 0
      if (heed > 0) total += heed * bargain(this.#judge, company)
    })
    return total
  }

  /** How much the company at this place in the deck counts: a private auction may reach it, or the public one. */
  #heed(place: number): number {
    const { now, weights } = this.#judge
    if (place < now.actionCards) return place === 0 ? weights.scoutTop : weights.scoutNext
    return place < now.actionCards + AUCTION_FLIP ? weights.scoutFlip : 0
  }

  #gainAt(place: number): number {
    const { ruleset, view, now } = this.#judge
    const possible =
      view.unseenCompanyCount > 0 ? this.#faceDown() : view.seenCompanies.slice(place, place + 1)
    let total = 0
    for (const company of possible) {
      if (mayBid(ruleset, view, now.seat, company)) total += bargain(this.#judge, company) / possible.length
    }
    return total
  }

  #faceDown(): CompanyId[] {
    const { ruleset, view } = this.#judge
    return (this.#unseen ??= view.unseenCompanyCount > 0 ? unseenCompanies(ruleset, view) : [])
  }
}
