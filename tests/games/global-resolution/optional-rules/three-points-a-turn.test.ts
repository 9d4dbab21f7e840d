import { expect, it } from 'vitest'
import { bots } from '../../../../src-main/games/global-resolution/bot/index.ts'
import { orders } from '../../../../src-main/games/global-resolution/orders/index.ts'
import { playOut } from '../playthrough.ts'
import { onScreen, plainText } from '../present/positions.ts'
import { scores, someCards } from '../scenario.ts'

const rules = ['three-points-a-turn']
const disasters = (tsunami, volcano) => [
  { name: 'Tsunami Recovery', points: tsunami },
  { name: 'Volcano Recovery', points: volcano },
]
const ending = (usa, more = {}) => onScreen({ rules, phase: 'end', usa, eu: { hand: someCards(4) }, ...more })
const owed = (game) => game.player().crises.map(({ points }) => points)

it('shares three points among a player’s Disasters', () => {
  const { game } = ending({ crises: disasters(6, 6) })
  game.choose('recover', { amount: 2 })
  expect(game.refusal('recover', { amount: 2 })).toBe(
    'You can spend at most 1 ECO on all your Disasters in the rest of this turn.',
  )
  expect(game.choose('recover', { amount: 1 }).lastChange()).toEqual(scores('ECO-1 SOC-2 ENV-2'))
  expect(owed(game)).toEqual([4, 5])
})

it('counts the points of a Disaster that is paid off, and asks no more once all three are spent', () => {
  const { game } = ending({ crises: disasters(3, 6) })
  expect(game.choose('recover', { amount: 3 }).question).toBe('eu: discard')
  expect(owed(game)).toEqual([6])
})

it('lets all three go to a later Disaster', () => {
  const { game } = ending({ crises: disasters(6, 3) })
  expect(owed(game.choose('ignore').choose('recover', { amount: 3 }))).toEqual([6])
})

it('gives each player three of their own, and three more next turn', () => {
  const { game } = ending({ crises: disasters(6, 6) }, { eu: { crises: ['Oil Spill Recovery'] } })
  game.choose('recover', { amount: 3 }).choose('recover', { amount: 3 }).skipTo('usa', 'end', 2)
  expect(game.refusal('recover', { amount: 3 })).toBeNull()
})

it('stores nothing in a game without it', () => {
  const { game } = ending({ crises: disasters(6, 6) }, { rules: [] })
  expect(game.choose('recover', { amount: 3 }).player()).not.toHaveProperty('paidOff')
})

it('shows what is left, and for which Disasters', () => {
  const { game, prompt, preview } = ending({ crises: disasters(6, 2) })
  expect(plainText(prompt().notes[1])).toBe(
    'You can still pay off 3 points this turn, over this and Volcano Recovery (2 to pay).',
  )
  expect(preview('recover', { amount: 2 }).facts).toContainEqual({
    label: 'Left for other Disasters',
    value: '1 point',
  })
  game.choose('recover', { amount: 2 })
  expect(prompt().options[0]).toMatchObject({ summary: 'up to 1 ECO', action: { amount: 1 } })
})

it('keeps back only 3 ECO for two Disasters', () => {
  const warning = (economy) =>
    onScreen({ rules, globals: ['Famine Relief'], usa: { economy, crises: disasters(6, 6) } }).preview(
      'aid',
      { amount: 4 },
    ).warning
  expect([warning(7), warning(6)]).toEqual([undefined, expect.stringContaining('Tsunami Recovery')])
})

it.each([
  [[6, 2], [5]],
  [
    [6, 4],
    [6, 1],
  ],
  [[2, 6], [5]],
])('has the standing order take Disasters of %j down to %j, the smallest first', (points, left) => {
  const { game } = ending({ crises: disasters(...points) })
  while (game.actor === 'usa') {
    const action = orders(game.setup).follow({ id: 'most-on-disasters' }, game.view('usa'))
    game.choose(action.type, action)
  }
  expect(owed(game)).toEqual(left)
})

// Easy cannot tell one payment from another that is worth nearly as much.
it.each([
  ['easy', expect.any(Number)],
  ['normal', 3],
  ['hard', 3],
])('%s saves its points for the Disaster that they can end', (level, amount) => {
  const { game } = ending({ economy: 30, crises: disasters(9, 3) })
  expect(playOut(game, level, 'disaster')).toEqual([{ type: 'ignore' }, { type: 'recover', amount }])
})

it('has a hint say why a Disaster should wait', () => {
  const { game } = ending({ crises: disasters(9, 3) })
  expect(bots(game.setup).hard.reason(game.view('usa'), { type: 'ignore' })).toContain('a smaller Disaster')
})
