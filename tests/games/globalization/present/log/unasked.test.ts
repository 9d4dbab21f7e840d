import { expect, it } from 'vitest'
import { seenBy } from '../../../../../src-main/engine/game.ts'
import { present } from '../../../../../src-main/games/globalization/present/index.ts'
import { scenario, times } from '../../scenario.ts'
import { names, textOf } from '../positions.ts'

/** What a viewer reads of the last of these moves. */
function told(table, moves, viewer) {
  const game = scenario({ companyDeck: ['Kung Pow Cotton', 'Babyloans', 'Agrivation'], ...table })
  let moment
  for (const [type, fields] of moves) {
    moment = { move: { seat: game.toAct, type }, before: structuredClone(game.view(viewer)) }
    game.events = []
    game.play(type, fields)
  }
  const events = game.events.map((event) => seenBy(event, viewer))
  const { describe } = present(game.setup)
  return events
    .flatMap((event, index) => describe(event, { viewer, names }, { ...moment, events, index }) ?? [])
    .map(({ sentence }) => textOf(sentence))
    .join(' ')
}

const bidder = { offices: ['China'], hand: ['$50M'] }
const ends = ['endTransactions']
const putsUp = [ends, ['chooseCompany', { company: 'Kung Pow Cotton' }]]
const ONE_WAY = 'There was only one way to pay, so you were not asked.'
const owner = {
  companies: ['The Great Bank of China', 'Wei So Dim Power', 'Shanghai Quality Goods'],
  hand: ['$50M'],
}
const wins = [...putsUp, ['bid', { amount: 30 }]]
const putsUpNothing = [ends, ['chooseCompany', { company: 'Babyloans' }]]
const stricken = { rules: ['disaster-relief'], disasters: ['China'] }
const appeals = [['appeal', { region: 'China', amount: 10 }]]
const flips = [['privateAuction', { card: 'Lawyer' }]]

it.each([
  [
    'You had no office in China, so you were not asked to bid.',
    1,
    [{ players: [bidder, {}] }, putsUp],
    [{ players: [bidder, bidder] }, putsUp],
  ],
  [
    'It was the only company left.',
    0,
    [{ players: [bidder], companyDeck: ['Kung Pow Cotton'], shortCompanyDeck: true }, [ends]],
    [{ players: [bidder] }, putsUp],
  ],
  [
    'With no cards and too little credit, you cannot buy it.',
    0,
    [{ players: [{ offices: ['China'], hand: ['Lawyer'], debt: 500 }] }, flips],
    [{ players: [{ offices: ['China'], hand: ['Lawyer', '$50M'] }] }, flips],
  ],
  [
    'You are out of the game, so you cannot bid.',
    1,
    [{ players: [bidder, { ...bidder, defaulted: true }] }, putsUp],
    [{ players: [bidder, bidder] }, putsUp],
  ],
  [ONE_WAY, 0, [{ players: [{ ...owner, hand: [] }] }, wins], [{ players: [owner] }, [...wins, ['payBid']]]],
  [
    ONE_WAY,
    1,
    [{ players: [{}, { ...owner, debt: 5000, hand: times(4, '$10M') }] }, putsUpNothing],
    [{ players: [{}, owner] }, [...putsUpNothing, ['payExpenses']]],
  ],
  [
    'You hold no cards, so you are not asked to pledge.',
    1,
    [{ ...stricken, players: [bidder, {}] }, appeals],
    [{ ...stricken, players: [bidder, bidder] }, appeals],
  ],
])('tells its reader alone “%s”, and only where it is so', (reason, seat, unasked, asked) => {
  expect(told(...unasked, seat)).toContain(reason)
  for (const other of [1 - seat, 'spectator']) expect(told(...unasked, other)).not.toContain(reason)
  expect(told(...asked, seat)).not.toContain(reason)
})

it('does not report a company that the reader chose to put up as something done unasked', () => {
  expect(told({ players: [bidder, {}] }, putsUpNothing, 0)).not.toContain('not asked')
})
