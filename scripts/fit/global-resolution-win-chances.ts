import { SeededChance } from '../../src-main/engine/chance.ts'
import { at, range } from '../../src-main/engine/lists.ts'
import { signsOfWinning, type Signs } from '../../src-main/games/global-resolution/bot/chances.ts'
import { NORMAL } from '../../src-main/games/global-resolution/bot/normal.ts'
import type { Judgement } from '../../src-main/games/global-resolution/bot/outlook.ts'
import { info } from '../../src-main/games/global-resolution/info.ts'
import { rules } from '../../src-main/games/global-resolution/rules/index.ts'
import { rulesetOf } from '../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { playerWith, tableOf } from './global-resolution-table.ts'
import { playGame, winShares } from './self-play.ts'
import { fitWinChances, type Position } from './win-chances.ts'

const games = 2500
/** One decision in this many is noted. */
const decisionsApart = 80

/** Learns who wins from where, as Hard judges each seat. */
export function fitChances(hard: Judgement): Signs {
  const { weights, logLoss } = fitWinChances(range(games).flatMap((number) => positionsOf(number, hard)))
  console.log(`The win chances have a log loss of ${logLoss.toFixed(3)}.`)
  return weights
}

/** Moments from a game of Normals. Games go through every table size, length and start. */
function positionsOf(number: number, judgement: Judgement): Position<keyof Signs>[] {
  const seed = `fit/chances/${number}`
  const chance = SeededChance.from(`${seed}/moments`)
  const length = at([[], ['short-game'], [], ['short-game'], [], ['long-game'], []], number % 7)
  const start = number % 3 === 0 ? ['balanced-start'] : []
  const { min, max } = info.players
  const setup = tableOf(min + (number % (max - min + 1)), chance.below(max), [...length, ...start])
  const moments: Signs[][] = []
  const ruleset = rulesetOf(setup)
  const players = setup.sides.map(() => playerWith(ruleset, NORMAL))
  const result = playGame(rules(setup), players, seed, (state) => {
    if (chance.below(decisionsApart) === 0) moments.push(signsOfWinning(ruleset, state, judgement))
  })
  return moments.map((features) => ({ features, won: winShares(result) }))
}
