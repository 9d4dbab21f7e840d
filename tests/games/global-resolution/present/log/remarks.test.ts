import { expect, it } from 'vitest'
import { remark } from '../../../../../src-main/games/global-resolution/present/log/remarks.ts'

/** Seat 1 is to move, and the others have 50 PP and no crisis. */
const tableWith = (mover) => ({
  seat: 1,
  players: [{}, mover, {}].map((player) => ({ prestige: 50, crises: [], ...player })),
})

it.each([
  [{ recentOffers: 1 }, 'no fair trade'],
  [{ recentOffers: 1, prestige: 51 }, 'the leader'],
  [{ recentOffers: 2, prestige: 51 }, 'so often'],
])('refuses a proposer with %j by saying "%s"', (proposer, words) => {
  const said = remark({ type: 'decline', seat: 0, rival: 1 }, tableWith(proposer), { level: 'normal' })
  expect(said).toEqual({ to: 1, words: expect.stringContaining(words) })
})

it.each([
  [false, 'strongest rival'],
  [true, 'only you are left'],
])('says why a Hawk gives a war away, forced: %s', (forced, words) => {
  const event = { type: 'respond', seat: 1, action: { type: 'giveAway', target: 2 }, forced }
  const said = remark(event, tableWith({}), { level: 'hard', style: 'hawk' })
  expect(said).toEqual({ to: 2, words: expect.stringContaining(words) })
})

it.each([undefined, 'hawk', 'diplomat', 'industrialist', 'green'])(
  'calls a seat that has conceded neither the leader nor the strongest, in the style %s',
  (style) => {
    const events = [
      { type: 'decline', seat: 0, rival: 1 },
      { type: 'respond', seat: 0, action: { type: 'giveAway', target: 1 } },
    ]
    for (const event of events) {
      const { words } = remark(event, tableWith({ prestige: 99 }), { level: 'hard', style }, [1])
      expect(words).not.toMatch(/lead|most|strongest|best/)
    }
  },
)
