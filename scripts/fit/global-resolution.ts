import corrections from '../../src-main/games/global-resolution/bot/corrections.json' with { type: 'json' }
import fit from '../../src-main/games/global-resolution/bot/fitted.json' with { type: 'json' }
import { fittedJudgement } from '../../src-main/games/global-resolution/bot/fitted.ts'
import { DEVELOPMENTS } from '../../src-main/games/global-resolution/content/developments.ts'
import { giveUp } from '../launcher/shell.mjs'
import { fitWeights } from './global-resolution-weights.ts'
import { fitChances } from './global-resolution-win-chances.ts'
import { writeWeights } from './write.ts'

const folder = 'src-main/games/global-resolution/bot'
const steps = Number(process.argv[3] ?? 100_000)
if (!Number.isInteger(steps) || steps < 0)
  giveUp('Give the steps as a whole number. With 0, only the chances move.')

const cards = Object.fromEntries(DEVELOPMENTS.map(({ name }) => [name, { keep: 0, play: 0 }]))
const start = { fit, corrections: { ...corrections, cards: { ...cards, ...corrections.cards } } }

const tuned = fitWeights(start, steps)
writeWeights(`${folder}/corrections.json`, tuned.corrections)
const written = writeWeights(`${folder}/fitted.json`, tuned.fit)
writeWeights(`${folder}/chances.json`, fitChances(fittedJudgement(written)))
