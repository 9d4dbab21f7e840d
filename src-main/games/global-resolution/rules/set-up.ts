import type { Chance } from '../../../engine/chance.ts'
import { shuffledDeck } from '../../../engine/deck.ts'
import { Mistake } from '../../../engine/mistake.ts'
import { handicapOf, type Start } from '../../../engine/start.ts'
import { HANDICAP_PRESTIGE } from '../content/limits.ts'
import { NATION_IDS, NATIONS, type NationId } from '../content/nations.ts'
import type { Play } from '../model/play.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { Player, State } from '../model/state.ts'

/** The table before the first turn. */
export function layOut(ruleset: Ruleset, nations: readonly NationId[], chance: Chance): State {
  return {
    turn: 1,
    lastTurn: ruleset.turns,
    phase: 'quirk',
    seat: 0,
    decision: null,
    agenda: [],
    players: nations.map((nation) => newPlayer(ruleset, nation)),
    globals: [],
    hands: nations.map(() => []),
    trade: null,
    developmentDeck: shuffledDeck(ruleset.developments, chance),
    crisisDeck: shuffledDeck(ruleset.crises, chance),
  }
}

export function giveHandicaps({ state, log }: Play, start: Start | undefined): void {
  state.players.forEach((player, seat) => {
    const prestige = handicapOf(start, seat, HANDICAP_PRESTIGE)
    if (!prestige) return
    player.prestige += prestige
    log?.push({ type: 'handicap', seat, prestige })
  })
}

export function nationCalled(side: string): NationId {
  const nation = NATION_IDS.find((id) => id === side)
  if (!nation) throw new Mistake(`Global Resolution has no nation "${side}".`)
  return nation
}

function newPlayer({ headStart, turns }: Ruleset, nation: NationId): Player {
  const { start } = NATIONS[nation]
  const prestige = start.prestige + headStart(nation, turns)
  return {
    nation,
    ...start,
    prestige,
    crises: [],
    offers: 0,
    plays: 0,
    flips: 0,
    foresight: 0,
    reformed: false,
    recentOffers: 0,
  }
}
