import { sum } from './lists.ts'

/** Turns each seat's strength into a chance of winning. A lead of 1 multiplies the odds by e. */
export function softmax(strengths: readonly number[]): number[] {
  const highest = Math.max(...strengths)
  const odds = strengths.map((strength) => Math.exp(strength - highest))
  const total = sum(odds)
  return odds.map((each) => each / total)
}

/** Each feature times its weight, in all. */
export function dot(weights: readonly number[], features: readonly number[]): number {
  let total = 0
  // `at` serves lists of every kind, which makes it several times slower here.
  for (let place = 0; place < weights.length; place++)
    total += (weights[place] ?? NaN) * (features[place] ?? NaN)
  return total
}
