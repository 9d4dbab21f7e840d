import { shuffle, type Chance } from '../../../engine/chance.ts'
import type { Log } from '../../../engine/game.ts'
import { range } from '../../../engine/lists.ts'
import { handicapOf, type Start } from '../../../engine/start.ts'
import { add, BANK_CARDS, noCards, spread, take } from '../content/assets.ts'
import { BANK_PILE, HANDICAP_CARDS } from '../content/figures.ts'
import type { Event } from '../model/events.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { State } from '../model/state.ts'
import { arrange } from './arrange.ts'
import { draw } from './bank.ts'
import { beginTurn } from './flow.ts'
import { giveLegacies } from './legacies.ts'
import { positionSchema } from './position.ts'

export function setUp(ruleset: Ruleset, chance: Chance, log: Log<Event>, start?: Start): State {
  const state = layOut(ruleset, chance)
  const play = { ruleset, state, chance, log }
  state.first =
    start?.position === undefined
      ? ruleset.found(ruleset, state, chance, log)
      : arrange(play, positionSchema(ruleset).parse(start.position))
  for (const seat of range(ruleset.seats))
    draw(play, seat, handicapOf(start, seat, HANDICAP_CARDS) ?? 0, 'handicap')
  giveLegacies(play)
  beginTurn(play, state.first)
  return state
}

function layOut(ruleset: Ruleset, chance: Chance): State {
  const assets = ruleset.box.slice()
  const bank = noCards(ruleset.box)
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
    discard: noCards(ruleset.box),
    extras: noCards(ruleset.box),
    seenCompanies: [],
    assetDeck: shuffle(spread(assets), chance),
    unseenCompanies: shuffle(range(ruleset.companies.length), chance),
  }
}
