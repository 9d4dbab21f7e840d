import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../launcher/checkout.mjs'

/**
 * Writes named numbers, nested or not, to four figures, and gives them back as a bot will read them.
 * The path is from the root of the checkout.
 */
export function writeWeights<Weights extends object>(path: string, weights: Weights): Weights {
  const rounded = (_: string, value: unknown) =>
    typeof value === 'number' ? Number(value.toPrecision(4)) : value
  const text = `${JSON.stringify(weights, rounded, 2)}\n`
  writeFileSync(join(root, path), text)
  console.log(`Wrote ${path}`)
  return JSON.parse(text) as Weights
}
