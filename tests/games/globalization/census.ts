import { ASSET_CARDS, DISASTER } from '../../../src-main/games/globalization/content/assets.ts'
import type { State } from '../../../src-main/games/globalization/model/state.ts'
import { onOffer } from '../../../src-main/games/globalization/model/queries.ts'

/** Every card in a game, wherever it lies, less the Bank's extras. It never changes. */
export function census(state: State) {
  const assets: Record<string, number> = {}
  const piles = [state.bank, state.discard, ...state.players.map(({ hand }) => hand)]
  ASSET_CARDS.forEach(({ name }, card) => {
    const counts = [...piles, state.extras].map((pile) => pile[card])
    if (counts.some((copies) => copies < 0)) throw new Error(`A pile holds fewer than no ${name} cards.`)
    const inPiles = piles.reduce((total, pile) => total + pile[card], 0)
    const inDeck = state.assetDeck.filter((other) => other === card).length
    const onBoard = card === DISASTER ? state.disasters.length : 0
    assets[name] = (assets[name] ?? 0) + inPiles + inDeck + onBoard - state.extras[card]
  })
  const companies = [
    ...state.unseenCompanies,
    ...state.seenCompanies,
    ...onOffer(state.stage),
    ...state.publicCompanies.map(({ company }) => company),
    ...state.players.flatMap((player) => player.companies),
  ]
  return { assets, companies: companies.sort((one, other) => one - other) }
}

/** What the rulebook says is in the box. */
export const fullCensus = {
  assets: {
    $1M: 25,
    $5M: 30,
    $10M: 30,
    $50M: 1,
    Lawyer: 6,
    Disaster: 6,
    Broker: 6,
    Patent: 2,
    'Ad Campaign': 1,
    'Trade Secret': 1,
    Synergy: 1,
    'Price Gouging': 1,
  },
  companies: Array.from({ length: 36 }, (_, company) => company),
}
