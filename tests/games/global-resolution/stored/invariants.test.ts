import { expect, it } from 'vitest'
import { OPTIONAL_RULES } from '../../../../src-main/games/global-resolution/rules/optional-rules.ts'
import { rulesetOf } from '../../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { brokenInvariant } from '../../../../src-main/games/global-resolution/stored/invariants.ts'
import { stateSchema } from '../../../../src-main/games/global-resolution/stored/state-schema.ts'
import { playThrough } from '../playthrough.ts'
import { cards, crisis, scenario, someCards } from '../scenario.ts'

const wars = ['Oil War', 'Rebellion', 'Uprising', 'Occupation']
const atWar = () =>
  scenario({ usa: { crises: [...wars, 'Tech Bubble', 'Tsunami Recovery'] }, eu: { crises: ['Holy War'] } })
const holding =
  (phase, count = 2) =>
  () =>
    scenario({ phase, usa: { hand: someCards(count) } })
const trading = () =>
  scenario({ phase: 'trade', usa: { hand: ['Banking'] }, eu: { hand: ['GI Bill'] } }).choose('offer', {
    target: 1,
    cards: cards('Banking'),
    wants: null,
  })
const lastToDiscard = () => scenario({ phase: 'end', eu: { hand: someCards(5) } })
const sharingPoints = () =>
  scenario({ rules: ['three-points-a-turn'], phase: 'end', usa: { crises: ['Tsunami Recovery'] } })
const held = (state, place) => state.players[0].crises[place]

function judge(position, damage) {
  const { ruleset, state } = position()
  expect(brokenInvariant(ruleset, state)).toBeNull()
  damage(state)
  return { reason: brokenInvariant(ruleset, state), opens: stateSchema(ruleset).safeParse(state).success }
}

it.each([
  ['a hand too many', atWar, (state) => state.hands.push([]), 'seats'],
  ['a lost Development', atWar, (state) => state.developmentDeck.pile.pop(), 'card is missing'],
  [
    'a Crisis in place of another',
    atWar,
    (state) => (state.crisisDeck.pile[0] = crisis('Oil War')),
    'card is missing',
  ],
  ['a card of the wrong type', atWar, (state) => (held(state, 4).type = 'crime'), 'card is missing'],
  ['a decision from another phase', atWar, (state) => (state.phase = 'growth'), 'decision'],
  ['an offer of a rival’s card', trading, (state) => (state.trade.offered = cards('GI Bill')), 'trade'],
])('finds %s, and the save does not open', (_, position, damage, reason) => {
  expect(judge(position, damage)).toEqual({ reason: expect.stringContaining(reason), opens: false })
})

it.each([
  ['another length', atWar, (state) => (state.lastTurn = 10), 'length'],
  ['a nation twice', atWar, (state) => (state.players[1].nation = 'usa'), 'rank order'],
  ['five wars', atWar, (state) => state.players[0].crises.push(state.players[1].crises.pop()), 'no dice'],
  ['a timer past 2D6', atWar, (state) => (held(state, 4).timer = 13), 'no dice'],
  ['a magnitude past 2D6', atWar, (state) => (held(state, 5).points = 13), 'no dice'],
  ['a bonus with no Military Success', atWar, (state) => (held(state, 1).bonus = 5), 'no dice'],
  ['a crisis asked twice', atWar, (state) => state.agenda.push(crisis('Oil War')), 'still to be decided'],
  [
    'a Disaster asked too soon',
    atWar,
    (state) => state.agenda.push(crisis('Tsunami Recovery')),
    'still to be decided',
  ],
  [
    'an agenda in the Policy phase',
    holding('policy'),
    (state) => state.agenda.push(0),
    'still to be decided',
  ],
  ['a play with none left', holding('policy'), (state) => (state.players[0].plays = 0), 'not due'],
  ['a discard below the limit', holding('end', 5), (state) => (state.decision.count = 3), 'not due'],
  ['a discard in the last turn', holding('end', 5), (state) => (state.turn = 20), 'not due'],
  [
    'cards returned before the answer',
    trading,
    (state) => (state.trade.returned = cards('GI Bill')),
    'not due',
  ],
  ['points counted without their rule', lastToDiscard, (state) => (state.players[0].paidOff = 1), 'paid off'],
  ['four points paid off', sharingPoints, (state) => (state.players[0].paidOff = 4), 'paid off'],
  [
    'four cards kept',
    lastToDiscard,
    (state) => (state.hands[0] = state.developmentDeck.pile.splice(0, 4)),
    'more cards',
  ],
])('finds %s, though the save still opens', (_, position, damage, reason) => {
  expect(judge(position, damage)).toEqual({ reason: expect.stringContaining(reason), opens: true })
})

it.each([[[]], ...OPTIONAL_RULES.map(({ id }) => [[id]])])('all hold throughout a game under %j', (rules) => {
  const ruleset = rulesetOf({ rules })
  const found = new Set()
  playThrough(
    'sound',
    ['random', 'normal', 'random', 'easy'],
    (_, state) => found.add(brokenInvariant(ruleset, state)),
    rules,
  )
  expect([...found]).toEqual([null])
})
