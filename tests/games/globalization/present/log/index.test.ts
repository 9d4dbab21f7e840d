import { expect, it } from 'vitest'
import { seenBy } from '../../../../../src-main/engine/game.ts'
import { cardOf, idOf, manyDecisions, names, position, regionOf, textOf } from '../positions.ts'

const { presenter } = position()
const lineFor = (event, viewer) => presenter.describe(seenBy(event, viewer), { viewer, names })
const read = (event, viewer) => textOf(lineFor(event, viewer).sentence)

const payment = { price: 60, cash: 8, borrowed: 27, spent: [cardOf('Patent')] }
const company = idOf('Babyloans')
const suit = {
  type: 'sued',
  seat: 0,
  rival: 1,
  defended: false,
  secret: { seats: [0, 1], card: cardOf('$10M') },
}
const draw = {
  type: 'drew',
  seat: 0,
  reason: 'revenue',
  count: 4,
  halved: true,
  secret: { seats: [0], cards: ['$10M', 'Broker', '$1M', 'Broker'].map(cardOf) },
}

it.each([
  [suit, 0, 'You sue Sam, who has no Lawyer, and take their $10M card.'],
  [suit, 1, 'Ada sues you and takes your $10M card.'],
  [suit, 'spectator', 'Ada sues Sam, who has no Lawyer, and takes a card.'],
  [draw, 0, 'You draw 4 cards, halved by a Disaster: $11M and 2 Brokers.'],
  [draw, 1, 'Ada draws 4 cards, halved by a Disaster.'],
  [{ type: 'passed', seat: 0, company }, 0, 'You pass.'],
  [{ type: 'passed', seat: 0, company }, 1, 'Ada passes.'],
  [
    { type: 'bought', seat: 1, company, auction: 'public', payment },
    0,
    'Sam wins Babyloans for $60M, using Patent and borrowing $27M.',
  ],
  [
    { type: 'chargedInterest', seat: 1, face: 6, amount: 10, debt: 25 },
    0,
    'Sam rolls [10] for interest, and now owes $25M.',
  ],
  [
    { type: 'gameEnded', winners: [0, 1], scores: [1200, 1200] },
    1,
    'Ada and you share the win, worth $1,200M each.',
  ],
])('tells event %# to its reader', (event, viewer, sentence) => {
  expect(read(event, viewer)).toBe(sentence)
})

it.each([
  [suit, [1]],
  [{ type: 'placedDisaster', seat: 0, region: regionOf('China'), stricken: [0, 1] }, [1]],
  [{ type: 'tookOver', seat: 1, company, from: 0, payment }, [0]],
  [{ type: 'knocked', seat: 1 }, [0]],
])('names the rivals that event %# touches', (event, touches) => {
  expect(lineFor(event, 0)).toMatchObject({ actor: event.seat, touches })
})

it('makes a sentence of every event of seeded games, for every reader', () => {
  const told = new Set()
  for (const { events } of manyDecisions()) {
    for (const event of events) {
      if (event.type === 'turnBegan' && !event.final) continue
      told.add(event.type)
      for (const viewer of [0, 1, 'spectator']) {
        const text = read(event, viewer)
        expect(text).toMatch(event.type === 'roundBegan' ? /^Round \d/ : /^[A-Z].*\.$/)
        expect(text).not.toMatch(/undefined|NaN| {2}| [,.:]|^You \w+[^s]s\b/)
      }
    }
  }
  expect(told.size).toBeGreaterThanOrEqual(26)
})
