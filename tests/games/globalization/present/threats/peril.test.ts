import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../../../src-main/engine/chance.ts'
import { cashIn, perceivedValueIn } from '../../../../../src-main/games/globalization/content/assets.ts'
import { isTransacting } from '../../../../../src-main/games/globalization/model/queries.ts'
import { sharedBoard } from '../../../../../src-main/games/globalization/present/shared-board.ts'
import { everyRule, idOf, magnate, names, playThrough, position, regionOf, setupFor } from '../positions.ts'

const terms = { borrow: null, spend: [] }
const samSells = {
  turn: { seat: 1, wentPublic: null, owesInterest: false },
  stage: { name: 'bidding', company: idOf('Calgary Burners'), bidder: 0, high: null, passed: [] },
}
const hand = ['$50M', '$10M', '$10M', '$10M', '$10M', '$10M']
const bid = (amount) => ({ type: 'bid', amount })

describe('a bid for a $50M company, by the owner of a $30M one who holds $100M', () => {
  const ada = { owns: ['Loco Motors'], hand }
  const warning = (table, amount) => position({ ada, ...samSells, ...table }).preview(bid(amount)).warning

  it.each([
    ['after a knock', { knocker: 1 }],
    ['before the last round', { round: 29 }],
    ['where defaulters play on', { knocker: 1, optionalRules: ['defaulters-play-on'] }],
    ['from a knocker who plays again', { knocker: 0, optionalRules: ['knocker-plays-again'] }],
  ])('%s is warned of once it eats into the last expenses of $40M', (_when, table) => {
    expect(warning(table, 60)).toBeUndefined()
    expect(warning(table, 100)).toMatch(
      /^This leaves you \$40M short of your last expenses.*cannot win.*8 cards/,
    )
  })

  it('is not warned of with the end out of sight, or with no expenses to come', () => {
    expect([warning({}, 100), warning({ knocker: 0 }, 100)]).toEqual([undefined, undefined])
  })

  it('under Extended Banking Hours is warned of as a debt, before it binds', () => {
    const table = { knocker: 1, optionalRules: ['extended-banking-hours'] }
    expect(warning(table, 140)).toMatch(/\$80M short of ending the game without debt/)
  })

  it('on the shared board is warned of from public facts', () => {
    const { game, state } = position({ ada: { ...ada, debt: 5 }, ...samSells, knocker: 1 })
    const shared = sharedBoard(setupFor(2)).preview(game.view(state, 'spectator'), bid(60), {
      viewer: 'spectator',
      names,
    })
    expect(shared.warning).toMatch(/\$40M of last expenses and \$5M of debt, or you cannot win/)
  })
})

it.each([
  [{ type: 'buildOffice', region: regionOf('Europe'), ...terms }, 10],
  [{ type: 'buildFactory', company: idOf('Loco Motors'), ...terms }, 10],
  [{ type: 'streamline', company: idOf('Loco Motors'), onto: null, borrow: null }, 15],
  [{ type: 'appeal', region: regionOf('China'), amount: 100 }, 100],
])('warns before %j spends the cash that a last debt needs', (action, short) => {
  const ada = { owns: ['Loco Motors', 'Finnish Products'], hand, debt: 100 }
  const { preview } = position({ ada, knocker: 1, disasters: [regionOf('China')], optionalRules: everyRule })
  expect(preview(action).warning).toContain(`$${short}M short of ending the game without debt`)
})

it('warns of a halved last draw only while there is a card to insure with', () => {
  const table = {
    stage: { name: 'insurance' },
    knocker: 1,
    disasters: [0],
    optionalRules: ['disaster-insurance'],
  }
  const warning = (held) =>
    position({ ada: { ...magnate, hand: held }, ...table }).preview({ type: 'drawHalved' }).warning
  expect(warning(['Disaster'])).toContain('short of your last expenses')
  expect(warning([])).toBeUndefined()
})

it('warns a knocker who would play again without the cash for it, or who is plainly behind', () => {
  const knock = { type: 'knock' }
  expect(position({ ada: magnate }).preview(knock).warning).toBeUndefined()
  expect(position({ ada: magnate, optionalRules: ['knocker-plays-again'] }).preview(knock).warning).toContain(
    'last expenses',
  )
  const sam = {
    owns: [
      'English Channel 2',
      'Buenos Airwaves',
      'Dakar Radio',
      'Read Sea Press',
      'Lena Closer Studios',
      "G'Day Media",
    ],
  }
  const listed = Object.fromEntries(magnate.owns.map((name) => [name, 0]))
  expect(position({ sam, listed }).preview(knock).warning).toMatch(/^Sam already shows/)
})

it.each([[[]], ...everyRule.map((rule) => [[rule]]), [everyRule]])(
  'under %j, no move puts a last debt out of the hand’s reach unannounced',
  (rules) => {
    const funds = ({ hand }) => cashIn(hand) + 25 * perceivedValueIn(hand).length
    const warned = new Set()
    for (const { game, presenter, state, seat, audience, chance } of lastTurns(rules)) {
      // The player owes all that their hand can pay.
      state.players[seat].debt = funds(state.players[seat])
      for (const action of state.players[seat].debt > 0 ? game.candidates(state) : []) {
        const after = game.clone(state)
        game.apply(after, action, chance, null)
        const player = after.players[seat]
        if (player.debt <= (isTransacting(after, seat) ? funds(player) : 0)) continue
        expect(presenter.preview(game.view(state, seat), action, audience).warning, action.type).toContain(
          'cannot win',
        )
        warned.add(action.type)
      }
    }
    expect([...warned]).toEqual(expect.arrayContaining(['endTransactions', 'buildOffice']))
  },
)

/** The Transactions of a game's first rounds, as they would be if the next player had knocked. */
function* lastTurns(rules) {
  const chance = SeededChance.from('last turns')
  for (const shown of playThrough(3, 'peril', rules)) {
    const { game, state, seat } = shown
    if (state.round > 3) return
    if (state.stage.name === 'transactions')
      yield { ...shown, chance, state: { ...game.clone(state), knocker: (seat + 1) % 3 } }
  }
}
