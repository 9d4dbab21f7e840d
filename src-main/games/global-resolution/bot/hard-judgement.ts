import corrections from './corrections.json' with { type: 'json' }
import { corrected } from './corrections.ts'
import fit from './fitted.json' with { type: 'json' }
import { fittedJudgement } from './fitted.ts'

/** For comparing nations. The corrections hold only between one nation's own choices. */
export const UNCORRECTED = fittedJudgement(fit)

export const HARD = corrected(UNCORRECTED, corrections)
