import { at } from '../../../engine/lists.ts'
import type { Cards } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import type { Corporation, Player, Stage, State, Table, Turn } from './state.ts'

/** What a table lacks to be a state. It is taken over as it stands, not copied. */
interface Hidden {
  hands: readonly Cards[]
  assetDeck: State['assetDeck']
  unseenCompanies: CompanyId[]
}

export function clone(state: State): State {
  return stateFrom(state, {
    hands: state.players.map(({ hand }) => hand.slice()),
    assetDeck: state.assetDeck.slice(),
    unseenCompanies: state.unseenCompanies.slice(),
  })
}

/** A state that shares nothing with the table. */
export function stateFrom(table: Table, { hands, assetDeck, unseenCompanies }: Hidden): State {
  const state: State = {
    round: table.round,
    first: table.first,
    knocker: table.knocker,
    turn: cloneTurn(table.turn),
    stage: cloneStage(table.stage),
    players: table.players.map((corporation, place) => playerFrom(corporation, at(hands, place))),
    publicCompanies: table.publicCompanies.map(({ company, by }) => ({ company, by })),
    factories: table.factories.slice(),
    disasters: table.disasters.slice(),
    bank: table.bank.slice(),
    discard: table.discard.slice(),
    extras: table.extras.slice(),
    seenCompanies: table.seenCompanies.slice(),
    assetDeck,
    unseenCompanies,
  }
  if (table.lastRound) state.lastRound = table.lastRound
  if (table.stacks) state.stacks = table.stacks.map((stack) => stack.slice())
  return state
}

function cloneTurn(turn: Turn): Turn {
  return turn.appeals ? { ...turn, appeals: turn.appeals.slice() } : { ...turn }
}

function playerFrom({ market, companies, offices, debt, defaulted }: Corporation, hand: Cards): Player {
  return { market, companies: companies.slice(), offices: offices.slice(), debt, defaulted, hand }
}

function cloneStage(stage: Stage): Stage {
  switch (stage.name) {
    case 'choosing':
      return { ...stage, flipped: stage.flipped.slice() }
    case 'bidding':
      return { ...stage, high: stage.high && { ...stage.high }, passed: stage.passed.slice() }
    case 'appeal':
      return { ...stage, pledges: stage.pledges.slice() }
    default:
      return { ...stage }
  }
}
