import type { Odds } from '../../../src-main/engine/prompt.ts'

export function percent(faces: number, { sides }: Odds): string {
  return `${Number(((100 * faces) / sides).toFixed(1))}%`
}

/** The best outcome that can come up, in a few words. */
export function bestChance(odds: Odds): string | undefined {
  const best = odds.outcomes.find(({ faces }) => faces > 0)
  return best && `${percent(best.faces, odds)} ${best.name}`
}
