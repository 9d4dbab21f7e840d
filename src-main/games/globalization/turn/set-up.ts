import { shuffle, type Chance } from '../../../engine/chance.ts'
import type { Log } from '../../../engine/game.ts'
import { range } from '../../../engine/lists.ts'
import { add, BANK_CARDS, fullBox, noCards, spread, take } from '../assets.ts'
import type { Event } from '../events.ts'
import { BANK_PILE } from '../figures.ts'
import type { Ruleset } from '../ruleset.ts'
import type { State } from '../state.ts'
import { beginTurn } from './flow.ts'

export function setUp(ruleset: Ruleset, chance: Chance, log: Log<Event>): State {
  const state = layOut(ruleset, chance)
  const play = { ruleset, state, chance, log }
  state.first = ruleset.found(play)
  beginTurn(play, state.first)
  return state
}

function layOut(ruleset: Ruleset, chance: Chance): State {
  const assets = fullBox()
  const bank = noCards()
  for (const card of BANK_CARDS) {
    take(assets, card, BANK_PILE)
    add(bank, card, BANK_PILE)
  }
  return {
    round: 0,
    first: 0,
    knocker: null,
    turn: { seat: 0, wentPublic: null, owesInterest: false },
    stage: { name: 'expenses' },
    players: [],
    publicCompanies: [],
    factories: [],
    disasters: [],
    bank,
    discard: noCards(),
    extras: noCards(),
    seenCompanies: [],
    assetDeck: shuffle(spread(assets), chance),
    unseenCompanies: shuffle(range(ruleset.companies.length), chance),
  }
}
