import { expect, it } from 'vitest'
import { card, playOf } from '../../scenario.ts'
import { onScreen, presenter } from '../positions.ts'

function nameOf(action, crisis) {
  const { game, audience } = onScreen({ usa: { crises: [crisis] } })
  return presenter.moveName(game.view('usa'), action, audience('usa'))
}

const cards = ['Banking', 'GI Bill', 'Subsidies', 'Patriotism', 'Leadership'].map(card)

it.each([
  ['Go to war', { type: 'war' }, 'Rebellion'],
  ['Stimulus package', { type: 'stimulus', boost: 0 }, 'Tech Bubble'],
  ['Stimulus package, buying +2', { type: 'stimulus', boost: 2 }, 'Tech Bubble'],
  ['Play Leadership for ENV', { type: 'play', ...playOf('Leadership', { trait: 'environment' }) }],
  ['Play Banking on Russia', { type: 'play', ...playOf('Banking', { target: 1 }) }],
  [
    'Play War Footing, discarding GI Bill',
    { type: 'play', ...playOf('War Footing', { discard: 'GI Bill' }) },
  ],
  ['Discard Banking and GI Bill', { type: 'discard', cards: cards.slice(0, 2) }],
  ['Discard Banking, GI Bill, Subsidies and 2 more cards', { type: 'discard', cards }],
  ['Answer with nothing', { type: 'answer', cards: [] }],
  [
    'Offer Banking to Russia, asking for DEF',
    { type: 'offer', target: 1, cards: cards.slice(0, 1), wants: 'defence' },
  ],
])('a move is called "%s"', (name, action, crisis = 'Rebellion') => {
  expect(nameOf(action, crisis)).toBe(name)
})
