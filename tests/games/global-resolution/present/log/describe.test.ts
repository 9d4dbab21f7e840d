import { expect, it } from 'vitest'
import { seenBy } from '../../../../../src-main/engine/game.ts'
import { cards } from '../../scenario.ts'
import { onScreen, plainText, presenter } from '../positions.ts'

/** The first line of the latest step, as one nation reads it. */
function told({ game, audience }, nation) {
  const reader = audience(nation)
  const [line] = game.events.flatMap(
    (event) => presenter.describe(seenBy(event, reader.viewer), reader) ?? [],
  )
  return plainText(line.sentence)
}

it('speaks to the reader as "you", and of others by name', () => {
  const table = onScreen({ usa: { crises: ['Oil War'], social: 6 } })
  table.game.rolls(9, 4).choose('diplomacy')
  expect(told(table, 'usa')).toBe(
    'You try diplomacy in Oil War: [9] situation worsens, −1 SOC, [4] −4 PP. Your SOC is now low.',
  )
  expect(told(table, 'eu')).toBe(
    'United States tries diplomacy in Oil War: [9] situation worsens, −1 SOC, [4] −4 PP.',
  )
})

it('says who pays for a hand-off', () => {
  const table = onScreen({ flip: ['Oil War'] })
  table.game.choose('handOff', { target: table.game.seat('eu') })
  expect(told(table, 'eu')).toMatch(/^United States hands Oil War to you, and pays for it: −1 DP/)
})

it('adds up the dice of aid', () => {
  const table = onScreen({ globals: ['Famine Relief'] })
  table.game.rolls(4, 5).choose('aid', { amount: 2 })
  expect(told(table, 'eu')).toBe('United States gives aid to Famine Relief: −2 ECO, [4] [5] +9 PP.')
})

it('says what a card gave to rivals', () => {
  const table = onScreen({ phase: 'policy', usa: { hand: ['Economic Globalization', 'Banking'] } })
  table.game.play('Economic Globalization')
  expect(told(table, 'eu')).toBe(
    'United States plays Economic Globalization: +3 ECO; +1 ECO for Russia and you.',
  )
})

it('names the cards of an offer only to its two parties', () => {
  const table = onScreen({ phase: 'trade', usa: { hand: ['Banking'] } })
  table.game.choose('offer', { target: 1, cards: cards('Banking'), wants: 'social' })
  expect(told(table, 'russia')).toBe('United States offers you a trade: Banking, looking for SOC.')
  expect(told(table, 'eu')).toBe('United States offers Russia a trade.')
})
