import { expect, it } from 'vitest'
import { SeededChance } from '../../../../../src-main/engine/chance.ts'
import { sharedBoard } from '../../../../../src-main/games/globalization/present/shared-board.ts'
import { factsOf, idOf, names, playThrough, position, setupFor } from '../positions.ts'

const raj = idOf('Raj to Riches')
const bidding = { name: 'bidding', company: raj, bidder: 0, high: null, passed: [] }
// The rulebook's example: these two and Raj to Riches score $200M.
const sam = {
  owns: ['Loco Motors', 'Kung Pow Cotton'],
  offices: ['India'],
  hand: ['$10M', 'Trade Secret'],
  debt: 15,
}
const ada = { offices: ['India', 'Europe'], hand: ['$50M'] }
const dollars = (text) => Number(text.replace(/\D/g, ''))

it('tells a bidder what the company adds for each, and what each could borrow', () => {
  expect(position({ ada, sam, stage: bidding }).prompt().stakes.rows).toEqual([
    { seat: 0, name: 'You', cells: ['+$30M', '$20M', '1'] },
    {
      seat: 1,
      name: 'Sam',
      cells: ['+$230M', '$55M', '2'],
      note: 'Completes Power of Production and Consistent Portfolio',
    },
  ])
})

it('counts a card in hand for its holder alone, and for nobody on the shared board', () => {
  const { game, state, prompt } = position({ ada, sam, stage: { ...bidding, bidder: 1 } })
  const shared = sharedBoard(setupFor(2)).prompt(game.view(state, 'spectator'), {
    viewer: 'spectator',
    names,
  })
  expect([prompt(), shared].map(({ stakes }) => stakes.rows[1].cells[0])).toEqual(['+$330M', '+$230M'])
})

it('lists a bidder who has passed only where a pass is not final', () => {
  const seats = (optionalRules) =>
    position({ ada, sam, stage: { ...bidding, passed: [1] }, optionalRules })
      .prompt()
      .stakes.rows.map(({ seat }) => seat)
  expect([seats([]), seats(['bid-after-passing'])]).toEqual([[0], [0, 1]])
})

it('sets the flipped companies side by side, with industry and gain', () => {
  const { options } = position({
    ada,
    sam,
    stage: { name: 'choosing', flipped: [raj, idOf('Finnish Products')] },
  }).prompt()
  expect(options.map(({ column }) => column.map(({ value }) => value))).toEqual([
    ['Finance', 'India', '$30M', '+$30M', '+$230M'],
    ['Manufacturing', 'Europe', '$60M', '+$60M', 'cannot bid'],
  ])
})

it('starts a player who can bid for none on the company that does least for a rival', () => {
  const flipped = [raj, idOf('Chennai Help You')]
  expect(position({ sam, stage: { name: 'choosing', flipped } }).prompt().initial).toBe(
    `company-${flipped[1]}`,
  )
})

it('says what going public hands to a rival, or that it hands over nothing', () => {
  const { prompt, preview } = position({ ada: { owns: ['Raj to Riches', 'English Channel 2'] }, sam })
  const floating = (name) => factsOf(preview({ type: 'goPublic', company: idOf(name) }))
  const { choices } = prompt().options.find(({ id }) => id === 'goPublic').fields[0]
  expect(choices.map(({ detail }) => detail)).toEqual(['6 cards · a rival +$200M', '4 cards'])
  expect(floating('Raj to Riches')['Hands Sam']).toBe('Power of Production and Consistent Portfolio')
  expect(floating('English Channel 2').Rivals).toBe('gain nothing')
})

it('shows each rival the gain that the rules then give, over a seeded game', () => {
  let checked = 0
  for (const shown of playThrough(3, 'gains')) {
    const { game, presenter, state, seat } = shown
    if (state.round > 15) break
    if (state.stage.name !== 'bidding') continue
    const { company } = state.stage
    for (const { seat: rival, cells } of shown.prompt().stakes.rows.filter((row) => row.seat !== seat)) {
      // The rival wins it for nothing. Any debt from the next turn's expenses is added back.
      const won = { ...game.clone(state), stage: { name: 'paying', company, winner: rival, price: 0 } }
      won.turn.owesInterest = false
      const worth = () => presenter.standings(game.view({ ...won, stage: state.stage }, 'spectator'))[rival]
      const [before, { debt }] = [worth(), won.players[rival]]
      game.apply(won, { type: 'payBid', borrow: 0, spend: [] }, SeededChance.from('won'), null)
      expect(dollars(cells[0])).toBe(worth() - before + won.players[rival].debt - debt)
      checked++
    }
  }
  expect(checked).toBeGreaterThan(30)
})
