import { expect, it } from 'vitest'
import { range, sum } from '../../../../src-main/engine/lists.ts'
import { bots } from '../../../../src-main/games/globalization/bot/index.ts'
import { playOut } from '../play-out.ts'
import { CHINA, scenario, setupFor, times } from '../scenario.ts'
import { botsFor } from './players.ts'

const chancesIn = (game) => botsFor(game).hard.evaluate(game.state)
const mean = (numbers) => sum(numbers) / numbers.length

it.each([2, 3, 4])('gives the favourite at a table of %i about the chance that it has', (players) => {
  const { hard } = bots(setupFor(players))
  const favourites = range(120).flatMap((number) => {
    const byRound = []
    const { winners } = playOut(times(players, 'normal'), `chances/${number}`, (_, state) => {
      byRound[state.round] ??= hard.evaluate(state)
    })
    return byRound.flatMap((chances) => {
      const given = Math.max(...chances)
      return { given, won: Number(winners.includes(chances.indexOf(given))) }
    })
  })
  const given = mean(favourites.map(({ given }) => given))
  expect(given).toBeGreaterThan(1 / players + 0.15)
  expect(Math.abs(given - mean(favourites.map(({ won }) => won)))).toBeLessThan(0.08)
})

it('gives no chance to a player who has defaulted, or has finished in debt', () => {
  const players = [{}, { companies: CHINA, debt: 5 }, { companies: ['Babyloans'], defaulted: true }, {}]
  const chances = chancesIn(scenario({ players, knocker: 0, turn: 3 }))
  expect(chances.slice(1, 3)).toEqual([0, 0])
  expect(sum(chances)).toBeCloseTo(1)
})

it('thinks less of the same lead when the knock is further off', () => {
  const players = [{ companies: [...CHINA, 'Raj to Riches'], hand: ['$50M'] }, { companies: ['Babyloans'] }]
  const [usual, long] = [[], ['long-game']].map((rules) => chancesIn(scenario({ players, rules }))[0])
  expect(long).toBeGreaterThan(0.5)
  expect(long).toBeLessThan(usual)
})

it.each([2, 3, 4])('counts a hopeless debt against the richest player of %i', (players) => {
  const media = [
    'English Channel 2',
    'Buenos Airwaves',
    'Dakar Radio',
    'Read Sea Press',
    'Lena Closer Studios',
  ]
  const rivals = ['Babyloans', 'Agrivation', 'Tech Sapporo'].map((name) => ({
    companies: [name],
    hand: ['$10M'],
  }))
  const chanceOwing = (debt) =>
    chancesIn(
      scenario({ players: [{ companies: [...CHINA, ...media], debt }, ...rivals.slice(0, players - 1)] }),
    )[0]
  expect(chanceOwing(1000)).toBeLessThan(chanceOwing(300) / 2)
})
