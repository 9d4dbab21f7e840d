import { expect, it } from 'vitest'
import { sharedBoard } from '../../../../src-main/games/globalization/present/shared-board.ts'
import { everyRule, idOf, position, setupFor } from './positions.ts'

const high = { seat: 1, amount: 55 }
const bidding = { name: 'bidding', company: idOf('Calgary Burners'), bidder: 0, high, passed: [] }
const appeal = { name: 'appeal', region: 0, pledger: 0, pledges: [0, 70] }

/** What the public board says of a move by a player who holds $10M, and what the rules say. */
function refusals(stage, action) {
  const { game, state, audience } = position({ ada: { hand: ['$10M'] }, stage, optionalRules: everyRule })
  const { refusal } = sharedBoard(setupFor(2, everyRule)).preview(game.view(state, 'spectator'), action, {
    ...audience,
    viewer: 'spectator',
  })
  return [refusal, game.refusal(state, action)]
}

it.each([
  [bidding, { type: 'bid', amount: 55 }, 'The lowest bid is $56M.'],
  [bidding, { type: 'pledge', amount: 5 }, 'An auction is under way: bid or pass.'],
  [appeal, { type: 'pledge', amount: 31 }, 'Only $30M is needed.'],
  [appeal, { type: 'pass' }, 'An appeal is under way: make your pledge.'],
])('refuses what all can see to be illegal, in the rules’ own words (%#)', (stage, action, words) => {
  expect(refusals(stage, action)).toEqual([words, words])
})

it.each([
  [bidding, { type: 'bid', amount: 56 }, 'You can pay at most $20M.'],
  [appeal, { type: 'pledge', amount: 30 }, 'A pledge is paid in cash, and you have $10M.'],
])('keeps quiet about what rests on a hand (%#)', (stage, action, words) => {
  expect(refusals(stage, action)).toEqual([null, words])
})
