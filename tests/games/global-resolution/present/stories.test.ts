import { expect, it } from 'vitest'
import { cards } from '../scenario.ts'
import { onScreen, plainText, presenter } from './positions.ts'

function told({ audience }, events) {
  return presenter
    .stories({ number: 1, events, before: [], after: [] }, audience('spectator'))
    .filter(({ key }) => /^(crisis|ends)/.test(key))
}

it('shows what overcoming a crisis won, and not what it cost', () => {
  const table = onScreen({ usa: { crises: ['Tech Bubble'] } })
  table.game.rolls(20, 5).choose('stimulus', { boost: 0 })
  expect(told(table, table.game.events)[0].figure).toEqual({ text: '+5 PP', tone: 'good' })
})

it('shows an accord’s prestige, which is more than its SOC', () => {
  const table = onScreen({ usa: { hand: ['Banking'] }, globals: ['End of Apartheid'] })
  table.game.rolls(20, 3, 3, 3, 3).choose('pressure', { cards: cards('Banking') })
  expect(told(table, table.game.events)[0].figure.text).toBe('+12 PP')
})

it('words a turn’s stories of one kind differently', () => {
  const gains = (card, seat) => {
    const table = onScreen({ flip: [card] })
    table.game.rolls(2).choose('invest', { amount: 1 })
    const own = table.game.events.filter((event) => event.seat === 0 && event.changes)
    return own.map((event) => ({ ...event, seat, changes: event.changes.map((one) => ({ ...one, seat })) }))
  }
  const stories = told(onScreen({}), [...gains('Acid Rain', 0), ...gains('Habitat Loss', 2)])
  const verbs = stories.map(({ sentence }) => plainText(sentence.slice(1, 2)))
  expect(new Set(verbs).size).toBe(2)
})
