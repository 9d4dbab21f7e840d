import { expect, it } from 'vitest'
import { seenBy } from '../../../../../src-main/engine/game.ts'
import { cards, playOf } from '../../scenario.ts'
import { onScreen, plainText, presenter } from '../positions.ts'

/** What a nation reads of the last of these moves of the table's, or with none of its opening. */
function told(options, moves, nation) {
  const { game, audience } = onScreen(options)
  // A war worsens, and the USA's quirk takes a card.
  game.rolls(9).quirks(4)
  const reader = audience(nation)
  let [before, move] = [structuredClone(game.view(nation)), null]
  for (const [type, details] of moves) {
    before = structuredClone(game.view(nation))
    move = { seat: game.seat(game.actor), type }
    game.choose(type, details)
  }
  const events = game.events.map((event) => seenBy(event, reader.viewer))
  return events
    .flatMap((event, index) => presenter.describe(event, reader, { move, before, events, index }) ?? [])
    .map(({ sentence }) => plainText(sentence))
    .join(' ')
}

const poor = { economy: 0, defence: 0, social: 0, environment: 0 }
const grows = [['grow', { trait: 'economy' }]]
const plays = [['play', playOf('Green Party')]]
const trades = (...returned) => [
  ['offer', { target: 1, cards: cards('Banking'), wants: null }],
  ['answer', { cards: cards(...returned) }],
  ['confirm'],
]
const traders = { phase: 'trade', usa: { hand: ['Banking'] }, russia: { hand: ['Agriculture'] } }
const quirked = (...hand) => ({ phase: 'quirk', usa: { hand } })
const bound = (next) => ({ usa: { crises: [{ name: 'Oil War', next }] } })

it.each([
  [
    'You had no other choice.',
    [{ globals: ['Famine Relief'], usa: poor }, []],
    [{ globals: ['Famine Relief'] }, [['ignore']]],
  ],
  ['You had no other choice.', [bound('war'), []], [bound('any'), [['war']]]],
  [
    'No trait is high enough to convert.',
    [{ phase: 'growth', usa: poor }, grows],
    [{ phase: 'growth', usa: { ...poor, economy: 1 } }, grows],
  ],
  [
    'You have no card left to play.',
    [{ phase: 'policy', usa: { hand: ['Green Party'] } }, plays],
    [{ phase: 'policy', usa: { hand: ['Green Party'], plays: 1 } }, plays],
  ],
  ['That leaves you no card to offer or play.', [traders, trades()], [traders, trades('Agriculture')]],
  [
    'You held no other card.',
    [quirked('Banking'), []],
    [quirked('Banking', 'Patriotism'), [['discard', { cards: cards('Banking') }]]],
  ],
])('tells its reader alone “%s”, and only where it is so', (reason, unasked, asked) => {
  expect(told(...unasked, 'usa')).toContain(reason)
  expect(told(...unasked, 'spectator')).not.toContain(reason)
  expect(told(...asked, 'usa')).not.toContain(reason)
})
