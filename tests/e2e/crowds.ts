import { CRISES } from '../../src-main/games/global-resolution/content/crises.ts'
import { DEVELOPMENTS } from '../../src-main/games/global-resolution/content/developments.ts'
import standard from '../../resources/companies.json' with { type: 'json' }
import { scenario, times } from '../games/globalization/scenario.ts'

export const longNames = [
  'Alexandria',
  'Bartolomeu',
  'Wilhelmina',
  'Maximilian',
  'Evangelina',
  'Montgomery',
].map((first) => `${first} Featherstonehaugh-Cholmondley`)

/** Traits in the 80s, a hand of 9, a nation with 12 crises open, and 11 global cards. */
export const crowdedWorld = {
  game: 'global-resolution',
  players: 6,
  names: longNames,
  until: ({ decision, round }) => decision.kind === 'policy' && round > 2,
  edit(state) {
    const crises = [...CRISES.keys()]
    const draw = (type, count, rest) =>
      Array.from({ length: count }, () => {
        const [card] = crises.splice(
          crises.findIndex((each) => CRISES[each].type === type),
          1,
        )
        return { type, card, ...rest }
      })
    state.players.forEach((player, seat) => {
      Object.assign(player, { economy: 88, defence: 84, social: 86, environment: 80, prestige: 680 + seat })
      player.crises = draw('war', seat === 0 ? 4 : 1, { next: 'any', bonus: 0, won: false })
      player.crises.push(...draw('economic', 2, { timer: 3, bonus: 0 }))
    })
    state.players[0].crises.push(
      ...draw('disaster', 1, { points: 12 }),
      ...draw('living', 3, { bonus: 0 }),
      ...draw('crime', 2, { bonus: 0 }),
    )
    state.globals = [
      ...draw('peace', 3, { bonuses: Array(6).fill(0) }),
      ...draw('aid', 4, { markers: 13 }),
      ...draw('technology', 4, { markers: 6 }),
    ]
    state.crisisDeck = { pile: crises, discards: [] }

    const longestWord = (card) => Math.max(...DEVELOPMENTS[card].name.split(' ').map(({ length }) => length))
    const cards = [...DEVELOPMENTS.keys()].sort((first, second) => longestWord(second) - longestWord(first))
    state.hands = state.hands.map((_, seat) => cards.splice(0, seat === 0 ? 9 : 3))
    state.developmentDeck = { pile: cards, discards: [] }
  },
}

/** A player with 15 companies and 40 cards, of every kind. */
export const crowdedMarket = {
  game: 'globalization',
  players: 4,
  rules: ['disaster-relief'],
  names: longNames,
  edit(state) {
    const companies = standard.map(({ name }) => name)
    const hand = [
      ...['$1M', '$5M', '$10M'].flatMap((card) => times(9, card)),
      ...['Lawyer', 'Disaster', 'Broker', 'Patent'].flatMap((card) => times(2, card)),
      ...['$50M', 'Ad Campaign', 'Trade Secret', 'Synergy', 'Price Gouging'],
    ]
    const rivals = [0, 1, 2].map(() => ({ companies: companies.splice(0, 6), debt: 100 }))
    const players = [{ companies: companies.splice(0, 15), hand }, ...rivals]
    Object.assign(state, scenario({ players }).state)
  },
}
