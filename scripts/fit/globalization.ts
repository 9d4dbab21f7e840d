import { fitWeights } from './globalization-weights.ts'
import { fitModel } from './globalization-win-chances.ts'
import { writeWeights } from './write.ts'

const folder = 'src-main/games/globalization/bot/fitted'

const hard = fitWeights()
writeWeights(`${folder}/hard.json`, hard)
writeWeights(`${folder}/win-chances.json`, fitModel(hard))
