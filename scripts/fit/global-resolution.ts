import { fittedJudgement } from '../../src-main/games/global-resolution/bot/fitted.ts'
import { fitWeights } from './global-resolution-weights.ts'
import { fitChances } from './global-resolution-win-chances.ts'
import { fitCorrections } from './twins/corrections.ts'
import { refineWeights } from './twins/refinement.ts'
import { writeWeights } from './write.ts'

const folder = 'src-main/games/global-resolution/bot'

const tuned = fitWeights()
const learnt = fitCorrections(fittedJudgement(tuned))
writeWeights(`${folder}/corrections.json`, learnt.corrections)
const fit = writeWeights(`${folder}/fitted.json`, refineWeights(tuned, learnt))
writeWeights(`${folder}/chances.json`, fitChances(fittedJudgement(fit)))
