import { expect, it } from 'vitest'
import { addBot, draftSeats, giveSide, seatsToSend } from '../../src-renderer/screens/new-game/seating.ts'

const info = { sides: [{ id: 'red' }, { id: 'blue' }, { id: 'green' }, { id: 'white' }], players: { max: 3 } }
const table = () =>
  draftSeats({
    seats: [
      { side: 'red', bot: 'random' },
      { side: 'green', bot: null, name: ' Ada ' },
    ],
  })

it('puts the person first, and leaves a blank name to the host', () => {
  expect(seatsToSend(table())).toEqual([
    { side: 'green', bot: null, name: 'Ada' },
    { side: 'red', bot: 'random', name: undefined, style: 'lot' },
  ])
})

it('swaps sides with whoever holds the one chosen', () => {
  const seats = table()
  giveSide(seats, seats[0], 'red')
  expect(seats.map(({ side }) => side)).toEqual(['red', 'green'])
})

it('adds a bot on a free side until the table is full', () => {
  const seats = table()
  addBot(seats, info)
  addBot(seats, info)
  expect(seatsToSend(seats).slice(2)).toEqual([{ side: 'blue', bot: 'random', style: 'lot' }])
})

it('leaves a side that was drawn to a new lot, and a newcomer’s too', () => {
  const seats = draftSeats({ seats: [{ side: 'red', drawn: true, bot: null, handicap: 2 }] })
  addBot(seats, { ...info, draft: [] })
  expect(seatsToSend(seats)).toEqual([
    { bot: null, handicap: 2 },
    { bot: 'normal', style: 'lot' },
  ])
})

it('remembers a chosen style, and the choice of none, but sends none for a person', () => {
  const seats = draftSeats({
    seats: [
      { bot: 'hard', style: 'hawk' },
      { bot: 'hard', style: null },
    ],
  })
  expect(seatsToSend(seats).map(({ style }) => style)).toEqual(['hawk', null])
  seats[0].bot = null
  expect(seatsToSend(seats)[0].style).toBeUndefined()
})
