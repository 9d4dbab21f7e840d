import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../launcher/checkout.mjs'

/** Writes named numbers, nested or not, to four figures. The path is from the root of the checkout. */
export function writeWeights(path: string, weights: object): void {
  const rounded = (_: string, value: unknown) =>
    typeof value === 'number' ? Number(value.toPrecision(4)) : value
  writeFileSync(join(root, path), `${JSON.stringify(weights, rounded, 2)}\n`)
  console.log(`Wrote ${path}`)
}
