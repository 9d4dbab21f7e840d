import type { Setup } from '../../../engine/module.ts'
import { chancesBy, handicapOf, type Odds, type Start } from '../../../engine/start.ts'
import { HANDICAP_CARDS } from '../content/figures.ts'
import weights from './fitted/start-chances.json' with { type: 'json' }

/** By the number of players, the percentage of printed games that the first to move wins: see docs/balance.md. */
const FIRST_WINS: Partial<Record<number, number>> = { 2: 40, 3: 19, 4: 13 }

/** Colours are alike, so only handicaps tell the seats apart until the companies are dealt. */
export function odds(setup: Setup, start: Start): Odds {
  return { chances: chancesBy(weights, signsOfStart(setup, start)), note: noteOn(setup) }
}

export function signsOfStart({ sides, rules }: Setup, start: Start): (typeof weights)[] {
  return sides.map((_, seat) => {
    const cards = (handicapOf(start, seat, HANDICAP_CARDS) ?? 0) / 10
    return {
      cards,
      surfeit: cards ** 2,
      crowd: cards * (sides.length - 3),
      startup: rules.includes('struggling-startup') ? cards : 0,
      long: rules.includes('long-game') ? cards : 0,
    }
  })
}

function noteOn({ sides, rules, pack }: Setup): string | null {
  if (rules.includes('struggling-startup'))
    return 'Struggling Startup deals no company, so the start is level already.'
  const wins = FIRST_WINS[sides.length]
  if (rules.includes('level-start') || !wins) return null
  const game = pack === undefined && rules.length === 0 ? 'games' : 'printed games'
  return `Whoever is dealt the cheapest company wins only ${wins}% of ${game}.`
}
