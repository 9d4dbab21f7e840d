import { range, sum } from '../../src-main/engine/lists.ts'
import { askedWithSuggestedOrders } from '../games/global-resolution/orders/ask-count.ts'

const games = 3000

export default function decisions() {
  const counts = range(games).map((game) => askedWithSuggestedOrders(`decisions ${game}`, game % 6).length)
  return [{ games, mean: Math.round(sum(counts) / games), most: Math.max(...counts) }]
}
