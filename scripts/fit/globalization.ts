import { fitForCrowds, fitForDuels } from './globalization-weights.ts'
import { fitModel } from './globalization-win-chances.ts'
import { writeWeights } from './write.ts'

const folder = 'src-main/games/globalization/bot/fitted'

const duel = writeWeights(`${folder}/hard-duel.json`, fitForDuels())
const crowd = writeWeights(`${folder}/hard-crowd.json`, fitForCrowds(duel))
writeWeights(
  `${folder}/win-chances.json`,
  fitModel((seats) => (seats === 2 ? duel : crowd)),
)
