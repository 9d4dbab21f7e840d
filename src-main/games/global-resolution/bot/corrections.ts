import { dot } from '../../../engine/softmax.ts'
import { DEVELOPMENTS } from '../content/developments.ts'
import { HIGH_FROM, lowestScore, type Stats } from '../content/stats.ts'
import type { CardCorrection, Judgement, Outlook } from './outlook.ts'
import { situationOf, type Situation } from './situation.ts'

/** For each sign of the situation, the PP that it adds to each shape of the traits. */
type Correction = Record<keyof Situation, number[]>

export interface Corrections {
  beforePrestige: Correction
  afterPrestige: Correction
  /** By the name of each Development. */
  cards: Record<string, CardCorrection>
}

/** In points: how quickly being short of ECO stops hurting, and how gently the other shapes bend. */
const POVERTY = 5
const BEND = 4

/** Adds to a judgement what play has shown it to misjudge about traits and cards. */
export function corrected(plain: Judgement, corrections: Corrections): Judgement {
  const known = new WeakMap<Outlook, number[]>()
  return {
    ...plain,
    cardCorrections: DEVELOPMENTS.map(({ name }) => corrections.cards[name]),
    worth(outlook, stats) {
      const worth = plain.worth(outlook, stats)
      if (outlook.paydays === 0) return worth
      let weights = known.get(outlook)
      if (!weights) known.set(outlook, (weights = weightsIn(outlook, corrections[momentOf(outlook)])))
      return worth + dot(weights, shapesOf(outlook, stats, worth))
    },
  }
}

function momentOf({ paydays, turnsAfterThis }: Outlook) {
  return paydays > turnsAfterThis ? 'beforePrestige' : 'afterPrestige'
}

function weightsIn(outlook: Outlook, correction: Correction): number[] {
  const weights: number[] = []
  for (const [sign, size] of Object.entries(situationOf(outlook))) {
    if (size === 0) continue
    correction[sign as keyof Situation].forEach((weight, shape) => {
      weights[shape] = (weights[shape] ?? 0) + size * weight
    })
  }
  return weights
}

/** The ways in which traits can matter. `worth` is the uncorrected one. */
export function shapesOf({ level }: Outlook, stats: Stats, worth: number): number[] {
  const { economy, defence, social, environment } = stats
  const mean = (economy + defence + social + environment) / 4
  return [
    economy,
    defence,
    social,
    environment,
    above(mean - economy),
    above(mean - defence),
    above(mean - social),
    above(mean - environment),
    lowestScore(stats),
    POVERTY * Math.exp(-economy / POVERTY),
    nearHigh(defence),
    nearHigh(social),
    (worth - stats.prestige) / (1 + level),
  ]
}

/** How far above 0, with the corner rounded off. */
function above(points: number): number {
  return points > BEND ? points : Math.max(0, points + BEND) ** 2 / (4 * BEND)
}

/** A High trait adds to the rolls of a war. */
function nearHigh(score: number): number {
  return Math.max(-BEND, Math.min(BEND, score - HIGH_FROM))
}
