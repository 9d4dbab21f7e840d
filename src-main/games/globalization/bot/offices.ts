import { range, sum } from '../../../engine/lists.ts'
import { REGIONS, type RegionId } from '../content/regions.ts'
import { officePrice } from '../model/finances.ts'
import { hasOffice } from '../model/queries.ts'
import { startingUp } from '../optional-rules/struggling-startup/bot.ts'
import type { Judge } from './judge.ts'
import { loanFor } from './purchases.ts'
import type { Scout } from './scout.ts'

/** What new offices are worth beyond what each adds to the books. */
export class Offices {
  readonly #judge: Judge
  readonly #scout: Scout
  #worthOfAll: number | null = null

  constructor(judge: Judge, scout: Scout) {
    this.#judge = judge
    this.#scout = scout
  }

  worthOfPlace(region: RegionId): number {
    const { view, now, rivals, weights } = this.#judge
    const opened = this.#scout.opening(
      region,
      now.spare - officePrice(now.setting.ruleset, view, now.seat, region),
    )
    const shared = rivals.filter((rival) => hasOffice(view, rival.now.seat, region)).length / rivals.length
    return opened + (this.#judge.final ? 0 : weights.sharedRegion * shared) + startingUp(this.#judge, region)
  }

  /** Global Presence may be worth several offices of which none pays alone. */
  get worthOfAll(): number {
    const { presencePlan } = this.#judge.weights
    return (this.#worthOfAll ??= presencePlan > 0 ? presencePlan * this.#buildingTheRest() : -Infinity)
  }

  #buildingTheRest(): number {
    const judge = this.#judge
    const { view, now } = judge
    const regions = range(REGIONS.length).filter((region) => !hasOffice(view, now.seat, region))
    const prices = regions
      .map((region) => officePrice(now.setting.ruleset, view, now.seat, region))
      .sort((one, other) => one - other)
    // An idle Perceived Value card pays for one office, and gives no change.
    const cards = Math.min(now.portfolio.idle, regions.length)
    const due = sum(prices.slice(cards))
    const borrow = loanFor(judge, now, due)
    if (due - borrow > now.cash) return -Infinity
    const after = regions.reduce(
      (books, region) => books.withOffice(region),
      now.paying(due - borrow, borrow, cards),
    )
    const gain = judge.worth(after) - judge.present
    return gain > 0
      ? gain + sum(regions.map((region) => this.#scout.opening(region, after.spare)))
      : -Infinity
  }
}
