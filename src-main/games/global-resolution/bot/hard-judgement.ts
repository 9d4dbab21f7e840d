import corrections from './corrections.json' with { type: 'json' }
import { corrected } from './corrections.ts'
import fit from './fitted.json' with { type: 'json' }
import { fittedJudgement } from './fitted.ts'

/** For forecasts. The corrections give the difference between two sets of scores in one situation, and no total. */
export const UNCORRECTED = fittedJudgement(fit)

export const HARD = corrected(UNCORRECTED, corrections)
