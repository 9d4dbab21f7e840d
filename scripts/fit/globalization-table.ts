import type { Game } from '../../src-main/engine/game.ts'
import { Portfolios } from '../../src-main/games/globalization/bot/portfolios.ts'
import { decide } from '../../src-main/games/globalization/bot/decide.ts'
import { Judge } from '../../src-main/games/globalization/bot/judge.ts'
import type { Weights } from '../../src-main/games/globalization/bot/weights.ts'
import { info } from '../../src-main/games/globalization/info.ts'
import { rules, type GlobalizationRules } from '../../src-main/games/globalization/rules/index.ts'
import { rulesetOf } from '../../src-main/games/globalization/rules/ruleset-of.ts'
import type { State } from '../../src-main/games/globalization/model/state.ts'
import type { View } from '../../src-main/games/globalization/model/view.ts'
import { playGame } from './self-play.ts'

/** Plays games of one size, between bots with any weights. */
export function tableFor(seats: number, optionalRules: string[] = []) {
  const setup = { sides: info.sides.slice(0, seats).map(({ id }) => id), rules: optionalRules }
  const game: Game<GlobalizationRules> = rules(setup)
  const ruleset = rulesetOf(setup)
  const portfolios = new Portfolios(ruleset)
  const player = (weights: Weights) => (view: View) => decide(new Judge(ruleset, portfolios, view, weights))
  const play = (seated: readonly Weights[], seed: string, watch?: (state: State) => void) =>
    playGame(game, seated.map(player), seed, watch)
  return { ruleset, portfolios, play }
}
