import { fixture } from '../../src-main/ai/arena.ts'
import { range } from '../../src-main/engine/lists.ts'
import type { Setup } from '../../src-main/engine/module.ts'
import { chooseAction } from '../../src-main/games/global-resolution/bot/choose.ts'
import type { Judgement } from '../../src-main/games/global-resolution/bot/outlook.ts'
import { info } from '../../src-main/games/global-resolution/info.ts'
import type { Ruleset } from '../../src-main/games/global-resolution/model/ruleset.ts'
import { withRuleset } from '../../src-main/games/global-resolution/model/view.ts'
import type { Types } from '../../src-main/games/global-resolution/rules/types.ts'
import type { Player } from './self-play.ts'

export function tableOf(seats: number, rotation: number, houseRules: string[] = []): Setup {
  const bots = range(seats).map(() => 'normal' as const)
  const tournament = { game: info.id, bots, seed: '', rules: houseRules, effort: 0, record: false }
  return fixture(info, tournament, rotation * seats).setup
}

export function playerWith(ruleset: Ruleset, judgement: Judgement): Player<Types> {
  return (view, chance) => chooseAction(withRuleset(ruleset, view), chance, judgement)
}

/** Offers are not fitted, and would only add time and noise. */
export function withoutOffers(judgement: Judgement): Judgement {
  return { ...judgement, offer: () => ({ type: 'pass' }) }
}
