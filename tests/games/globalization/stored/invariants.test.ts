import { expect, it } from 'vitest'
import { info } from '../../../../src-main/games/globalization/info.ts'
import { rulesetOf } from '../../../../src-main/games/globalization/rules/ruleset-of.ts'
import { brokenInvariant } from '../../../../src-main/games/globalization/stored/invariants.ts'
import { playOut } from '../play-out.ts'
import { card, company, region, scenario, setupFor } from '../scenario.ts'

const EVERY_RULE = info.rules.map(({ id }) => id)

it.each([
  [2, []],
  [3, EVERY_RULE],
  [4, EVERY_RULE.filter((id) => id !== 'extended-banking-hours')],
])('holds all through a game of %i, and in what its players imagine', (players, rules) => {
  const ruleset = rulesetOf(setupFor(players, rules))
  const verdicts = new Set()
  const watch = (game, state, chance) => {
    verdicts.add(brokenInvariant(ruleset, state))
    verdicts.add(brokenInvariant(ruleset, game.imagine(game.view(state, chance.below(players)), chance)))
  }
  playOut(['normal', 'random', 'random', 'normal'].slice(0, players), 'invariants', watch, rules)
  expect([...verdicts]).toEqual([null])
})

const [loco, cotton, bank, raj] = [
  'Loco Motors',
  'Kung Pow Cotton',
  'The Great Bank of China',
  'Raj to Riches',
].map(company)
const [europe, china] = ['Europe', 'China'].map(region)
const channel = company('English Channel 2')

/** Both have an office in Europe, where the top company of the deck is. Only the first has one in China. */
const sound = (rules) =>
  scenario({
    rules,
    players: [
      {
        companies: ['Kung Pow Cotton', 'The Great Bank of China'],
        offices: ['China', 'Europe'],
        hand: ['$10M'],
      },
      { companies: ['Loco Motors'], offices: ['North America', 'Europe'] },
      { offices: ['Africa'] },
    ],
    disasters: ['China'],
    companyDeck: ['English Channel 2'],
  })

const set = (changes) => (state) => Object.assign(state, changes)
const turn = (changes) => (state) => Object.assign(state.turn, changes)
const player = (changes) => (state) => Object.assign(state.players[0], changes)
const moved = (name, from, to) => (state) => {
  from(state)[card(name)]--
  to(state)[card(name)]++
}
const offered = (stage) => (state) => (state.stage = { company: state.unseenCompanies.shift(), ...stage })
const bidding = (changes) => offered({ name: 'bidding', bidder: 0, high: null, passed: [], ...changes })
const appeal = (changes) =>
  set({ stage: { name: 'appeal', region: china, pledger: 1, pledges: [0, 0, 0], ...changes } })
const hand = (state) => state.players[0].hand

it.each([
  ['A game for 3 has 2 players', (state) => state.players.pop()],
  ['nobody sits', set({ first: 3 })],
  ['nobody sits', bidding({ passed: [3] })],
  ['Loco Motors is in two places', (state) => state.players[0].companies.push(loco)],
  ['English Channel 2 is missing', (state) => state.unseenCompanies.shift()],
  ['fewer than no Lawyer', moved('Lawyer', hand, (state) => state.discard)],
  ['extra Broker', (state) => state.extras[card('Broker')]++],
  ['too many $10M', moved('$10M', hand, (state) => state.bank)],
  ['has 2 $50M cards, and should have 1', (state) => hand(state)[card('$50M')]++],
  ['has 5 Disaster cards, and should have 6', set({ disasters: [] })],
  ['initial market', player({ market: 0 })],
  ['two offices', player({ offices: [china, china] })],
  ['Kung Pow Cotton was bought with no office', player({ offices: [europe], market: 0 })],
  [
    'two Disasters',
    (state) =>
      state.disasters.push(china) && state.assetDeck.splice(state.assetDeck.indexOf(card('Disaster')), 1),
  ],
  ['two factories', set({ factories: [loco, loco] })],
  ['never bought', set({ factories: [raj] })],
  ['uses Streamlining', set({ stacks: [] })],
  ['stacked twice', set({ stacks: [[bank, bank]] }), ['streamlining']],
  ['No one player owns', set({ stacks: [[bank, raj]] }), ['streamlining']],
  ['mixes industries', set({ stacks: [[bank, cotton]] }), ['streamlining']],
  ['past round 30', set({ round: 31 })],
  ['uses Knocker Plays Again', turn({ encore: true })],
  ['did not knock', turn({ encore: true }), ['knocker-plays-again']],
  ['ended before', set({ stage: { name: 'over' } })],
  ['defaulted before', player({ defaulted: true })],
  ['went public this turn', turn({ wentPublic: channel })],
  ['Interest is due', turn({ owesInterest: true })],
  ['uses Disaster Relief', turn({ appeals: [china] })],
  ['is out is taking a turn', (state) => player({ defaulted: true })(set({ knocker: 1 })(state))],
  ['uses Disaster Insurance', set({ stage: { name: 'insurance' } })],
  ['cannot pay', set({ stage: { name: 'expenses' }, knocker: 1 })],
  ['uses Disaster Relief', appeal({})],
  ['no Disaster', appeal({ region: europe }), ['disaster-relief']],
  ['do not fit', appeal({ pledges: [0, 0] }), ['disaster-relief']],
  ['pledged more', appeal({ pledges: [11, 0, 0] }), ['disaster-relief']],
  ['may not bid', (state) => turn({ seat: 2 })(state) && offered({ name: 'privateAuction' })(state)],
  [
    'More than 3',
    (state) => (state.stage = { name: 'choosing', flipped: state.unseenCompanies.splice(0, 4) }),
  ],
  ['more than one of', bidding({ passed: [0] })],
  ['may not bid', bidding({ bidder: 2 })],
  ['below the company’s value', bidding({ high: { seat: 1, amount: 9 } })],
  ['more than they can pay', bidding({ high: { seat: 1, amount: 500 } })],
  ['may not bid', offered({ name: 'paying', winner: 2, price: 60 })],
])('names a breach: %s (%#)', (words, breach, rules = []) => {
  const { ruleset, state } = sound(rules)
  expect(brokenInvariant(ruleset, state)).toBeNull()
  breach(state)
  expect(brokenInvariant(ruleset, state)).toContain(words)
})
