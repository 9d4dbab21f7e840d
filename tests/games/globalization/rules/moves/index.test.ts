import { deepStrictEqual } from 'node:assert'
import { describe, expect, it } from 'vitest'
import { pick } from '../../../../../src-main/engine/chance.ts'
import { range } from '../../../../../src-main/engine/lists.ts'
import { actionSchema } from '../../../../../src-main/games/globalization/rules/moves/index.ts'
import { PERCEIVED_VALUE_CARDS } from '../../../../../src-main/games/globalization/content/assets.ts'
import { info } from '../../../../../src-main/games/globalization/info.ts'
import { stateSchema } from '../../../../../src-main/games/globalization/stored/state-schema.ts'
import { census, fullCensus } from '../../census.ts'
import { playOut } from '../../play-out.ts'
import { ruleset } from '../../scenario.ts'

const schema = stateSchema(ruleset)
const VARIATIONS = info.rules.filter(({ kind }) => kind === 'variation').map(({ id }) => id)

/** Any action that the schema accepts, legal or not. */
function anyAction(chance) {
  const { shape } = pick(actionSchema.options, chance)
  const values = {
    type: shape.type.value,
    region: chance.below(9),
    company: chance.below(36),
    onto: pick([null, chance.below(36)], chance),
    rival: chance.below(4),
    card: chance.below(13),
    amount: chance.below(70),
    borrow: pick([null, null, 0, chance.below(40)], chance),
    spend: range(pick([0, 0, 1, 2], chance)).map(() => pick(PERCEIVED_VALUE_CARDS, chance)),
  }
  return actionSchema.parse(Object.fromEntries(Object.keys(shape).map((key) => [key, values[key]])))
}

describe('any well-formed action', () => {
  it.each([
    [2, []],
    [3, VARIATIONS],
    [4, []],
  ])('is refused with a sentence, or leaves a sound game of %i', (players, rules) => {
    let accepted = 0
    playOut(
      ['normal', 'random', 'normal', 'random'].slice(0, players),
      `any ${players}`,
      (game, state, chance) => {
        const listed = game.candidates(state).map(({ type }) => type)
        for (const action of range(60).map(() => anyAction(chance))) {
          const reason = game.refusal(state, action)
          if (reason !== null) {
            deepStrictEqual(reason.at(-1), '.')
            continue
          }
          expect(listed).toContain(action.type)
          const after = game.clone(state)
          game.apply(after, action, chance, null)
          deepStrictEqual(census(schema.parse(after)), fullCensus)
          accepted++
        }
      },
      rules,
    )
    expect(accepted).toBeGreaterThan(100)
  })
})

describe('the action schema', () => {
  it.each([
    { type: 'bid', amount: 30.5 },
    { type: 'bid', amount: -1 },
    { type: 'bid', amount: 1e9 },
    { type: 'pass', amount: 1 },
    { type: 'goPublic', company: 36 },
    { type: 'buildOffice', region: 1 },
    { type: 'trade' },
  ])('refuses %j', (action) => {
    expect(actionSchema.safeParse(action).success).toBe(false)
  })
})
