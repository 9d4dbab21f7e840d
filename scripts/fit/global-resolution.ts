import { fixture } from '../../src-main/ai/arena.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { at, range, sum } from '../../src-main/engine/lists.ts'
import type { Setup } from '../../src-main/engine/module.ts'
import { signsOfWinning, type Signs } from '../../src-main/games/global-resolution/bot/chances.ts'
import { chooseAction } from '../../src-main/games/global-resolution/bot/choose.ts'
import { fittedJudgement, type Fit } from '../../src-main/games/global-resolution/bot/fitted.ts'
import { NORMAL } from '../../src-main/games/global-resolution/bot/normal.ts'
import type { Judgement } from '../../src-main/games/global-resolution/bot/outlook.ts'
import { info } from '../../src-main/games/global-resolution/info.ts'
import type { Ruleset } from '../../src-main/games/global-resolution/model/ruleset.ts'
import { withRuleset } from '../../src-main/games/global-resolution/model/view.ts'
import { rules } from '../../src-main/games/global-resolution/rules/index.ts'
import { rulesetOf } from '../../src-main/games/global-resolution/rules/ruleset-of.ts'
import type { Types } from '../../src-main/games/global-resolution/rules/types.ts'
import { withDiceInStep } from './global-resolution-dice.ts'
import { named } from './named.ts'
import { playGame, winShares, type Player } from './self-play.ts'
import { tune } from './tune.ts'
import { fitWinChances, type Position } from './win-chances.ts'
import { writeWeights } from './write.ts'

const folder = 'src-main/games/global-resolution/bot'
const tuningSteps = 5000
/** The tables that the steps go through. A full one takes as long as three duels. */
const tableSizes = [2, 2, 2, 6]
const forecastGames = 2500
/** One decision in this many is noted for the win chances. */
const decisionsApart = 80
/** The lead, in PP over a pair of games, that counts as a whole win. */
const decisiveLead = 300

/** Where each weight starts, and the nudge that is just enough to alter play. */
const guesses: Record<keyof Fit, [start: number, nudge: number]> = {
  near: [3.9, 1],
  nearShare: [0.61, 0.2],
  spreadBefore: [2.7, 2],
  spreadAfter: [6.6, 2],
  spreadPerTurn: [0.91, 0.25],
  economyReserve: [1.8, 2.5],
  socialReserve: [-0.82, 2.5],
  defenceReserve: [0.86, 2.5],
  economicDrain: [3.6, 3],
  warDrain: [0.82, 2],
  crimeDrain: [4.2, 3],
  economy: [0.084, 0.08],
  defence: [0.079, 0.08],
  social: [0.063, 0.08],
  environment: [0.05, 0.08],
  disengagement: [1.3, 1.2],
  cash: [0.22, 0.25],
  poverty: [5.6, 3],
  war: [-0.5, 1.5],
  economic: [0.7, 2],
  living: [-2.1, 2.5],
  crime: [-1.0, 2.5],
  victory: [1, 1.5],
  warCost: [1.5, 0.5],
  disaster: [1.1, 0.25],
  peace: [0, 8],
  peaceBonus: [2.3, 1],
  aidMarker: [-0.1, 0.7],
  rivalry: [0.97, 0.3],
  draw: [0.72, 0.3],
  spareCard: [0.3, 0.12],
}

const names = Object.keys(guesses) as (keyof Fit)[]
const fit = tune<keyof Fit>({
  start: named(names, (name) => guesses[name][0]),
  nudges: named(names, (name) => guesses[name][1]),
  steps: tuningSteps,
  rate: 0.03,
  seed: 'fit/weights',
  lead,
  positive: [
    'near',
    'nearShare',
    'spreadBefore',
    'spreadAfter',
    'spreadPerTurn',
    'rivalry',
    'draw',
    'spareCard',
  ],
})
writeWeights(`${folder}/fitted.json`, fit)

const hard = fittedJudgement(fit)
const { weights, logLoss } = fitWinChances(
  range(forecastGames).flatMap((number) => positionsOf(number, hard)),
)
console.log(`The win chances have a log loss of ${logLoss.toFixed(3)}.`)
writeWeights(`${folder}/chances.json`, weights)

/** The two take alternate seats, and then play again with the seats swapped. The lead counts, and not the score. */
function lead(one: Fit, other: Fit, seed: string, step: number): number {
  const setup = tableOf(at(tableSizes, step % tableSizes.length), Math.floor(step / tableSizes.length), [])
  // Offers are not fitted, and would only add time and noise.
  const players = [one, other].map((each) =>
    playerWith(rulesetOf(setup), { ...fittedJudgement(each), offer: () => ({ type: 'pass' }) }),
  )
  const leads = [0, 1].map((swap) => {
    const sideAt = (seat: number) => (seat + swap) % 2
    const seated = setup.sides.map((_, seat) => at(players, sideAt(seat)))
    const { scores } = playGame(withDiceInStep(rules(setup), seed), seated, seed)
    return sum(scores.map((score, seat) => (sideAt(seat) === 0 ? score : -score)))
  })
  return Math.max(-1, Math.min(1, sum(leads) / decisiveLead))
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

function tableOf(seats: number, rotation: number, houseRules: string[]): Setup {
  const bots = range(seats).map(() => 'normal' as const)
  const tournament = { game: info.id, bots, seed: '', rules: houseRules, effort: 0, record: false }
  return fixture(info, tournament, rotation * seats).setup
}

function playerWith(ruleset: Ruleset, judgement: Judgement): Player<Types> {
  return (view, chance) => chooseAction(withRuleset(ruleset, view), chance, judgement)
}
