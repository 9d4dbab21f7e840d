import { expect, it } from 'vitest'
import { rulesetOf } from '../../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { stateSchema } from '../../../../src-main/games/global-resolution/stored/state-schema.ts'
import { crisis, scenario } from '../scenario.ts'

const schema = stateSchema(rulesetOf({ rules: [] }))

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
  expect(schema.safeParse(state).success).toBe(true)
  damage(state)
  expect(schema.safeParse(state).success).toBe(false)
})
