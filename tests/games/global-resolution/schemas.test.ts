import { expect, it } from 'vitest'
import { actionSchema } from '../../../src-main/games/global-resolution/schemas/action.ts'
import { stateSchema } from '../../../src-main/games/global-resolution/schemas/state.ts'
import { playThrough } from './playthrough.ts'
import { crisis, scenario } from './scenario.ts'

it.each([
  { type: 'surrender' },
  { type: 'pass', extra: 1 },
  { type: 'aid' },
  { type: 'aid', amount: -1 },
  { type: 'aid', amount: 1.5 },
  { type: 'fund', boost: 1e9 },
  { type: 'handOff', target: 6 },
  { type: 'discard', cards: [61] },
  { type: 'grow', trait: 'prestige' },
])('rejects the action %j', (action) => {
  expect(actionSchema.safeParse(action).success).toBe(false)
})

it.each([
  ['an unknown field', (state) => (state.extra = 1)],
  ['a score below 0', (state) => (state.players[0].social = -1)],
  ['a card that does not exist', (state) => (state.players[0].crises[0].card = 102)],
  ['a lost card', (state) => state.crisisDeck.pile.pop()],
  ['a doubled card', (state) => state.hands[0].push(0)],
  ['an empty seat to act', (state) => (state.seat = 2)],
  ['a decision from another phase', (state) => (state.decision = { kind: 'grow' })],
  ['a decision on a rival’s war', (state) => (state.decision.card = crisis('Uprising'))],
  ['an early end', (state) => (state.decision = null)],
  [
    'a trade that nobody is asked about',
    (state) => (state.trade = { offered: [0], wants: null, returned: [] }),
  ],
])('rejects a state with %s', (_, damage) => {
  const { state } = scenario({ usa: { crises: ['Oil War'] }, eu: { crises: ['Uprising'] } })
  expect(stateSchema.safeParse(state).success).toBe(true)
  damage(state)
  expect(stateSchema.safeParse(state).success).toBe(false)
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
      expect(stateSchema.safeParse(copy).error).toBeUndefined()
    }
  })
})
