import { playerWith } from '../../scripts/fit/global-resolution-table.ts'
import { pest, VETERAN } from '../../scripts/fit/league/global-resolution.ts'
import { makeBot } from '../../src-main/ai/bots.ts'
import { HARD } from '../../src-main/games/global-resolution/bot/hard-judgement.ts'
import { NORMAL } from '../../src-main/games/global-resolution/bot/normal.ts'
import { globalResolution } from '../../src-main/games/global-resolution/index.ts'
import { rulesetOf } from '../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { byDeal, meanRow, playDeals } from './league-match.ts'

const judging = (judgement) => (setup) => playerWith(rulesetOf(setup), judgement)
const margins = (terms) => byDeal(playDeals(globalResolution, terms), ({ margin }) => margin)

function duel(name, bot, rival, deals) {
  return () => [meanRow(`Global Resolution: ${name}, PP`, margins({ bot, rival, deals }))]
}

const searching = (setup) => makeBot(globalResolution, setup, 'hard')

/** A pest plays as its rival does but for its offers, so all its margin is farmed. */
export const globalResolutionLeague = [
  duel('Hard over Normal', searching, judging(NORMAL), 200),
  duel('Hard over Normal, effort 0', judging(HARD), judging(NORMAL), 1000),
  duel('Hard over the veteran, effort 0', judging(HARD), judging(VETERAN), 150),
  duel('a pest over Normal', judging(pest(NORMAL)), judging(NORMAL), 300),
  duel('a pest over Hard, effort 0', judging(pest(HARD)), judging(HARD), 150),
  duel('a pest over the veteran, effort 0', judging(pest(VETERAN)), judging(VETERAN), 60),
]
