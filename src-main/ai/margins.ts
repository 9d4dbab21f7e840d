import { at, sum } from '../engine/lists.ts'

/** A bot's score less the mean of its rivals', with a 95% interval. One deal is too few for an interval. */
export interface Margin {
  mean: number
  low: number | null
  high: number | null
}

/** Each bot's margin over the deals. All sums are whole numbers, so games may come in any order. */
export class Margins {
  readonly #gamesADeal
  readonly #sums: { leads: bigint; squares: bigint }[]
  /** The deals that have games still to come. */
  readonly #open = new Map<string, { games: number; leads: number[] }>()
  #deals = 0

  constructor(bots: number, gamesADeal: number) {
    this.#gamesADeal = gamesADeal
    this.#sums = Array.from({ length: bots }, () => ({ leads: 0n, squares: 0n }))
  }

  /** `scores` are by bot. A lead is summed over the rivals, and so stays whole. */
  add(deal: string, scores: readonly number[]): void {
    const total = sum(scores)
    const before = this.#open.get(deal)
    const games = (before?.games ?? 0) + 1
    const leads = scores.map((score, bot) => (before?.leads[bot] ?? 0) + scores.length * score - total)
    if (games < this.#gamesADeal) {
      this.#open.set(deal, { games, leads })
      return
    }
    this.#open.delete(deal)
    this.#deals++
    this.#sums.forEach((sums, bot) => {
      const lead = BigInt(at(leads, bot))
      sums.leads += lead
      sums.squares += lead * lead
    })
  }

  of(bot: number): Margin {
    const deals = this.#deals
    const { leads, squares } = at(this.#sums, bot)
    const comparisons = deals * this.#gamesADeal * (this.#sums.length - 1)
    const mean = Number(leads) / comparisons
    if (deals < 2) return { mean, low: null, high: null }
    const error = Math.sqrt(Number(BigInt(deals) * squares - leads * leads) / (deals - 1)) / comparisons
    const reach = studentsT(deals - 1) * error
    return { mean, low: mean - reach, high: mean + reach }
  }
}

/** How many standard errors a 95% interval reaches: tabled for the fewest deals, and then by Fisher's series. */
function studentsT(freedom: number): number {
  const tabled = [12.706, 4.303, 3.182, 2.776][freedom - 1]
  return tabled ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3
}
