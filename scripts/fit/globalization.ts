import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Weights } from '../../src-main/games/globalization/bot/weights.ts'
import { root } from '../launcher/checkout.mjs'
import { fitWeights } from './globalization-weights.ts'
import { fitModel } from './globalization-win-chances.ts'
import { writeWeights } from './write.ts'

const folder = 'src-main/games/globalization/bot/fitted'

writeWeights(`${folder}/hard.json`, fitWeights())
// Read back, so that the model learns from Hard as it plays, with its weights rounded.
const hard = JSON.parse(readFileSync(join(root, folder, 'hard.json'), 'utf8')) as Weights
writeWeights(`${folder}/win-chances.json`, fitModel(hard))
