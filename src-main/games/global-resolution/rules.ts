import type { Chance } from '../../engine/chance.ts'
import { shuffledDeck } from '../../engine/deck.ts'
import type { Game } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Setup } from '../../engine/module.ts'
import { clone } from './clone.ts'
import { CRISES } from './data/crises.ts'
import { DEVELOPMENTS, type DevelopmentId } from './data/developments.ts'
import { imagine } from './imagine.ts'
import { candidates, refusal } from './legality.ts'
import { finalResult } from './result.ts'
import { settingsOf, type Settings } from './settings.ts'
import type { Player, State } from './state.ts'
import { beginPart, startTurn, takeAction } from './turn.ts'
import type { Types } from './types.ts'
import { view } from './view.ts'
import { toAct } from './world.ts'

export function rules(setup: Setup) {
  const settings = settingsOf(setup)
  return {
    setup(chance, log) {
      const state = layOut(settings, chance)
      const play = { state, chance, log }
      startTurn(play, 1)
      beginPart(play)
      return state
    },
    apply(state, action, chance, log) {
      takeAction({ state, chance, log }, action)
    },
    toAct,
    round: (state) => state.turn,
    candidates: (state) => candidates(state, actingHand(state)),
    refusal: (state, action) => refusal(state, actingHand(state), action),
    clone,
    view,
    imagine,
    result: (state) => (state.decision === null ? finalResult(state) : null),
    position: (state, seat) => at(state.players, seat).nation,
  } satisfies Game<Types>
}

function actingHand(state: State): DevelopmentId[] {
  return at(state.hands, toAct(state) ?? state.seat)
}

/** The table before the first turn. */
export function layOut({ turns, seats }: Settings, chance: Chance): State {
  return {
    turn: 1,
    lastTurn: turns,
    phase: 'quirk',
    seat: 0,
    decision: null,
    agenda: [],
    players: seats.map(newPlayer),
    globals: [],
    hands: seats.map(() => []),
    trade: null,
    developmentDeck: shuffledDeck(DEVELOPMENTS.length, chance),
    crisisDeck: shuffledDeck(CRISES.length, chance),
  }
}

function newPlayer({ nation, start }: Settings['seats'][number]): Player {
  return { nation, ...start, crises: [], offers: 0, plays: 0, flips: 0, foresight: 0, reformed: false }
}
