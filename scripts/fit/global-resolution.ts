import { fittedJudgement } from '../../src-main/games/global-resolution/bot/fitted.ts'
import { fitWeights } from './global-resolution-weights.ts'
import { fitChances } from './global-resolution-win-chances.ts'
import { writeWeights } from './write.ts'

const folder = 'src-main/games/global-resolution/bot'

const fit = writeWeights(`${folder}/fitted.json`, fitWeights())
writeWeights(`${folder}/chances.json`, fitChances(fittedJudgement(fit)))
