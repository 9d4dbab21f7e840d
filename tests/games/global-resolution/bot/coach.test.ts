import { expect, it } from 'vitest'
import { hardsOutlook } from '../../../../src-main/games/global-resolution/bot/coach/forecast.ts'
import { moveWorth } from '../../../../src-main/games/global-resolution/bot/coach/worth.ts'
import { bestPlans } from '../../../../src-main/games/global-resolution/bot/plans.ts'
import { withRuleset } from '../../../../src-main/games/global-resolution/model/view.ts'
import { rulesetOf } from '../../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { scenario } from '../scenario.ts'

it('values a card as Hard values the best plan that it begins', () => {
  const hand = ['Green Party', 'Print Money', 'Leadership', 'Oil Reserves', 'National Security']
  const game = scenario({ phase: 'policy', turn: 3, usa: { hand } })
  const outlook = hardsOutlook(withRuleset(rulesetOf({ rules: [] }), game.view('usa')))
  const [{ plays, worth }] = bestPlans(outlook)
  expect(plays).toHaveLength(3)
  for (const play of plays) expect(moveWorth(outlook, play)).toBeCloseTo(worth)
})
