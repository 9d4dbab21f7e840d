import { describe, expect, it } from 'vitest'
import { worstFirst } from '../../../../src-main/games/global-resolution/bot/cards.ts'
import { corrected, shapesOf } from '../../../../src-main/games/global-resolution/bot/corrections.ts'
import shipped from '../../../../src-main/games/global-resolution/bot/corrections.json' with { type: 'json' }
import { HARD } from '../../../../src-main/games/global-resolution/bot/hard-judgement.ts'
import { NORMAL } from '../../../../src-main/games/global-resolution/bot/normal.ts'
import { outlookFrom, worth } from '../../../../src-main/games/global-resolution/bot/outlook.ts'
import { bestPlans } from '../../../../src-main/games/global-resolution/bot/plans.ts'
import { situationOf } from '../../../../src-main/games/global-resolution/bot/situation.ts'
import { DEVELOPMENTS } from '../../../../src-main/games/global-resolution/content/developments.ts'
import { TRAITS } from '../../../../src-main/games/global-resolution/content/stats.ts'
import { withRuleset } from '../../../../src-main/games/global-resolution/model/view.ts'
import { rulesetOf } from '../../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { cards, scenario } from '../scenario.ts'

const printed = rulesetOf({ rules: [] })
/** With no card to play, the game would run on past the Policy phase. */
function outlookOn({ usa, ...terms }, judgement) {
  const game = scenario({ ...terms, usa: { hand: ['Green Party'], ...usa } })
  return outlookFrom(withRuleset(printed, game.view('usa')), judgement)
}
const gainOf = (outlook, trait) =>
  worth(outlook, { ...outlook.player, [trait]: outlook.player[trait] + 1 }) - worth(outlook, outlook.player)

it('has a weight for every shape under every sign', () => {
  const outlook = outlookOn({ phase: 'policy' }, HARD)
  const sizes = Object.keys(situationOf(outlook)).map((sign) => [
    sign,
    shapesOf(outlook, outlook.player, 0).length,
  ])
  for (const correction of [shipped.beforePrestige, shipped.afterPrestige])
    expect(Object.entries(correction).map(([sign, weights]) => [sign, weights.length])).toEqual(sizes)
})

describe('a correction of 3 PP to a point of ECO, for each war held before the Prestige phase', () => {
  const only = (wanted) =>
    Object.fromEntries(
      Object.entries(shipped.beforePrestige).map(([sign, weights]) => [
        sign,
        weights.map((_, shape) => (sign === wanted && shape === 0 ? 3 : 0)),
      ]),
    )
  const judgement = corrected(NORMAL, { beforePrestige: only('wars'), afterPrestige: only(null), cards: {} })
  const added = (terms, trait) =>
    gainOf(outlookOn(terms, judgement), trait) - gainOf(outlookOn(terms, NORMAL), trait)
  const usa = { crises: ['Oil War', 'Holy War'] }

  it('adds 6 PP with two wars', () => {
    expect(added({ phase: 'policy', usa }, 'economy')).toBeCloseTo(6)
  })

  it('adds nothing to another trait, with no war, or after that phase', () => {
    expect(added({ phase: 'policy', usa }, 'defence')).toBeCloseTo(0)
    expect(added({ phase: 'policy' }, 'economy')).toBeCloseTo(0)
    expect(added({ phase: 'crisis', usa }, 'economy')).toBeCloseTo(0)
  })
})

describe('the correction of a card', () => {
  // Each of these two is ECO +2.
  const alike = ['Print Money', 'Urbanization']
  const favouring = (name, use, turn = 5) => {
    const judgement = corrected(NORMAL, { ...shipped, cards: { [name]: { keep: 0, play: 0, [use]: 1 } } })
    return outlookOn({ phase: 'policy', turn, usa: { hand: alike, plays: 1 } }, judgement)
  }

  it('goes by the name of a Development', () => {
    expect(DEVELOPMENTS.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(shipped.cards)))
  })

  it.each(alike)('has %s kept, or played, before its like', (name) => {
    expect(worstFirst(favouring(name, 'keep')).slice(-1)).toEqual(cards(name))
    expect(bestPlans(favouring(name, 'play'))[0].plays.map(({ card }) => card)).toEqual(cards(name))
  })

  it('counts for nothing in the last turn', () => {
    const [one, other] = bestPlans(favouring('Print Money', 'play', 20))
    expect(one.worth).toBe(other.worth)
  })
})

describe('Hard’s worth of a trait', () => {
  const even = { economy: 20, defence: 20, social: 20, environment: 20 }

  it.each([1, 10, 19, 20].flatMap((turn) => TRAITS.map((trait) => [trait, turn])))(
    'is greatest for %s when that lags far behind, in turn %i',
    (lagging, turn) => {
      const outlook = outlookOn({ phase: 'policy', turn, usa: { ...even, [lagging]: 8 } }, HARD)
      for (const other of TRAITS.filter((trait) => trait !== lagging))
        expect(gainOf(outlook, lagging)).toBeGreaterThan(gainOf(outlook, other))
    },
  )

  it('is nothing once the last Prestige phase has paid', () => {
    const outlook = outlookOn({ phase: 'crisis', turn: 20, usa: { ...even, crises: ['Oil War'] } }, HARD)
    expect(TRAITS.map((trait) => gainOf(outlook, trait))).toEqual([0, 0, 0, 0])
  })
})
