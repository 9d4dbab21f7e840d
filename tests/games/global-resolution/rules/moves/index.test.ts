import { expect, it } from 'vitest'
import { DEVELOPMENTS } from '../../../../../src-main/games/global-resolution/content/developments.ts'
import { actionSchema } from '../../../../../src-main/games/global-resolution/rules/moves/index.ts'
import { rulesetOf } from '../../../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { stateSchema } from '../../../../../src-main/games/global-resolution/stored/state-schema.ts'
import { playThrough } from '../../playthrough.ts'

const schema = stateSchema(rulesetOf({ rules: [] }))

it.each([
  { type: 'surrender' },
  { type: 'pass', extra: 1 },
  { type: 'aid' },
  { type: 'aid', amount: -1 },
  { type: 'aid', amount: 1.5 },
  { type: 'fund', boost: 1e9 },
  { type: 'handOff', target: 6 },
  { type: 'discard', cards: [DEVELOPMENTS.length] },
  { type: 'grow', trait: 'prestige' },
])('rejects the action %j', (action) => {
  expect(actionSchema.safeParse(action).success).toBe(false)
})

it('judges any well-formed action at any decision, and can apply all that it accepts', () => {
  const bare = [
    'pass',
    'decline',
    'confirm',
    'withdraw',
    'war',
    'diplomacy',
    'appease',
    'apologise',
    'coverUp',
    'crackDown',
    'suppress',
    'decriminalise',
    'ignore',
  ]
  const each = (types, key, values) =>
    types.flatMap((type) => values.map((value) => ({ type, [key]: value })))
  const dice = { die: () => 1, below: () => 0 }
  playThrough('anything', ['random', 'random', 'random'], (game, state) => {
    const hand = state.hands[game.toAct(state)]
    const actions = [
      ...bare.map((type) => ({ type })),
      ...each(['handOff', 'giveAway'], 'target', [0, 1, 5]),
      ...each(['stimulus', 'austerity', 'reform', 'fund'], 'boost', [0, 3, 999]),
      ...each(['invest', 'aid', 'research', 'recover'], 'amount', [0, 2, 999]),
      ...each(['discard', 'answer', 'pressure'], 'cards', [[], [60, 60], hand]),
      ...hand.map((card) => ({ type: 'play', card, trait: null, target: null, discard: null })),
    ]
    for (const action of actions.filter((tried) => game.refusal(state, tried) === null)) {
      const copy = game.clone(state)
      game.apply(copy, action, dice, null)
      expect(schema.safeParse(copy).error).toBeUndefined()
    }
  })
})
