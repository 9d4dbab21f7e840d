import { expect, it } from 'vitest'
import { cards } from '../scenario.ts'
import { onScreen } from './positions.ts'

it('marks high, low and every lowest trait', () => {
  const { board } = onScreen({
    phase: 'growth',
    usa: { economy: 15, defence: 14, social: 5, environment: 5 },
  })
  const marks = board('usa').nations[0].traits.map(({ mark, lowest }) => [mark, lowest])
  expect(marks).toEqual([
    ['high', false],
    [null, false],
    ['low', true],
    ['low', true],
  ])
})

it('gives each viewer their own bonus at Peace Talks', () => {
  const { board } = onScreen({ phase: 'growth', globals: [{ name: 'Prisoners of War', bonuses: [3, 0, 1] }] })
  const figures = ['usa', 'russia', 'eu', 'spectator'].map((viewer) => board(viewer).globals[0].figure)
  expect(figures).toEqual(['next roll +3', undefined, 'next roll +1', undefined])
})

it('shows an offer’s cards to the rival alone, and no hand to a spectator', () => {
  const { game, board } = onScreen({ phase: 'trade', usa: { hand: ['Banking'] } })
  game.choose('offer', { target: 1, cards: cards('Banking'), wants: null })
  expect(board('russia').shown).toMatchObject({ cards: [{ name: 'Banking' }] })
  expect(board('eu').shown).toBeNull()
  expect(board('spectator')).toMatchObject({ hand: null, shown: null })
})

it('pins a crisis at its real place or at its holder, and counts the deck by type', () => {
  const { board } = onScreen({ phase: 'growth', usa: { crises: ['Piracy: Somalia', 'Oil War'] } })
  const { nations, decks } = board('spectator')
  const [somalia, oil] = nations[0].crises
  expect(somalia).toMatchObject({ isExact: true, place: [expect.closeTo(5, -1), expect.closeTo(47, -1)] })
  expect(oil).toMatchObject({ isExact: false, place: nations[0].heartland })
  expect(decks[0].kinds.find(({ name }) => name === 'War').left).toBe(20 - 2)
})

it('pins a card that never stays in play at its holder, while it is being decided', () => {
  const table = onScreen({ flip: ['Acid Rain'] })
  const pinned = () => table.board('eu').nations[table.game.seat('usa')].crises.map(({ name }) => name)
  expect(pinned()).toEqual(['Acid Rain'])
  table.game.rolls(2).choose('invest', { amount: 1 })
  expect(pinned()).toEqual([])
})
