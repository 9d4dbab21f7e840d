import { at, sum } from '../../src-main/engine/lists.ts'
import type { Setup } from '../../src-main/engine/module.ts'
import { corrected, type Corrections } from '../../src-main/games/global-resolution/bot/corrections.ts'
import { fittedJudgement, type Fit } from '../../src-main/games/global-resolution/bot/fitted.ts'
import { NORMAL } from '../../src-main/games/global-resolution/bot/normal.ts'
import type { Judgement } from '../../src-main/games/global-resolution/bot/outlook.ts'
import { rules } from '../../src-main/games/global-resolution/rules/index.ts'
import { rulesetOf } from '../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { handsInStep } from './global-resolution-deck.ts'
import { correctionNudges, nudges } from './global-resolution-nudges.ts'
import { playerWith, tableOf, withoutOffers } from './global-resolution-table.ts'
import { VETERAN } from './league/global-resolution.ts'
import { flattened, named, namesOf, unflattened, type Named } from './named.ts'
import { playGame } from './self-play.ts'
import { tune } from './tune.ts'

export interface HardWeights {
  fit: Fit
  corrections: Corrections
}

const positive: (keyof Fit)[] = [
  'near',
  'nearShare',
  'spreadBefore',
  'spreadAfter',
  'spreadPerTurn',
  'rivalry',
  'draw',
  'spareCard',
  'laterNeeds',
  'patience',
]
/** The lead in PP that counts as a whole win. */
const decisiveLead = 75

/** The steps go through these in turn. With no rival, the two nudged sets of weights play each other. */
const bouts: { seats: number; rival?: Judgement }[] = [
  { seats: 2 },
  { seats: 2, rival: NORMAL },
  { seats: 2 },
  { seats: 2, rival: NORMAL },
  { seats: 2 },
  { seats: 2, rival: VETERAN },
  { seats: 2 },
  { seats: 2, rival: NORMAL },
  { seats: 2 },
  { seats: 2, rival: NORMAL },
  { seats: 6 },
]

/** Goes on from these weights, and moves all of them at once. */
export function fitWeights(start: HardWeights, steps: number): HardWeights {
  const judgementOf = (flat: Named<string>) => {
    const { fit, corrections } = unflattened(start, flat)
    return corrected(fittedJudgement(fit), corrections)
  }
  const flat = flattened(start)
  const tuned = tune({
    start: flat,
    nudges: named(namesOf(flat), nudgeOf),
    steps,
    rate: 0.01,
    seed: 'fit/weights',
    lead(one, other, seed, step) {
      const points = lead(judgementOf(one), judgementOf(other), seed, step)
      return Math.max(-1, Math.min(1, points / decisiveLead))
    },
    positive: positive.map((name) => `fit/${name}`),
  })
  return unflattened(start, tuned)
}

function nudgeOf(path: string): number {
  const name = path.split('/').at(-1)
  if (path.startsWith('fit/')) return nudges[name as keyof Fit]
  return correctionNudges[name === 'keep' || name === 'play' ? name : 'trait']
}

function lead(one: Judgement, other: Judgement, seed: string, step: number): number {
  const { seats, rival } = at(bouts, step % bouts.length)
  const lap = Math.floor(step / bouts.length)
  const setup = tableOf(seats, lap)
  if (!rival) return (leadOf(setup, [one, other], seed) - leadOf(setup, [other, one], seed)) / 2
  const against = (own: Judgement) =>
    Math.floor(step / 2) % 2 === 0 ? leadOf(setup, [own, rival], seed) : -leadOf(setup, [rival, own], seed)
  return (against(one) - against(other)) / 2
}

/** The two take alternate seats. The first one's lead counts, and not its score. */
function leadOf(setup: Setup, pair: Judgement[], seed: string): number {
  const ruleset = rulesetOf(setup)
  const players = setup.sides.map((_, seat) => playerWith(ruleset, withoutOffers(at(pair, seat % 2))))
  const { scores } = playGame(rules(setup), players, seed, handsInStep(ruleset, seed))
  return sum(scores.map((score, seat) => (seat % 2 === 0 ? score : -score)))
}
