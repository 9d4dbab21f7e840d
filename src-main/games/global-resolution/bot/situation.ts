import { sum } from '../../../engine/lists.ts'
import type { CrisisType } from '../content/crises.ts'
import { DEVELOPMENTS, type Development } from '../content/developments.ts'
import { MARKERS_TO_CLOSE, PLAYS_A_TURN } from '../content/limits.ts'
import { TRAITS, type Trait } from '../content/stats.ts'
import type { Outlook } from './outlook.ts'

export type Situation = ReturnType<typeof situationOf>

/** About as many markers as one nation can place on a global card before the others fill it. */
const WITHIN_REACH = 8
/** The share of a card's gain that counts for each trait that it may go to. */
const CHOSEN = 0.7

/** What bears on the worth of a nation's traits, besides the traits themselves. Each is of about size 1. */
export function situationOf({ view, player, turnsAfterThis: turns, paydays, fade }: Outlook) {
  const weight = (1 + fade) / 2
  const lasting = turns / 10
  const held = (type: CrisisType) => weight * player.crises.filter((open) => open.type === type).length
  const room = (type: CrisisType) =>
    sum(
      view.globals.map((open) =>
        open.type === type && 'markers' in open
          ? Math.min(1, (MARKERS_TO_CLOSE - open.markers) / WITHIN_REACH)
          : 0,
      ),
    )
  const due = [...player.crises, ...view.globals].filter(
    ({ type, card }) => type !== 'war' && type !== 'crime' && view.agenda.includes(card),
  )
  // Until the cards are played, there is no telling which will be left.
  const kept = (trait: Trait) =>
    paydays > turns ? 0 : (weight * sum(view.hand.map((card) => LIFTS[card]?.[trait] ?? 0))) / PLAYS_A_TURN
  return {
    lastTurn: Number(turns === 0),
    notLastTurn: Number(turns > 0),
    nearTheEnd: turns > 0 ? Math.exp((1 - turns) / 4) : 0,
    turnsLeft: lasting,
    turnsLeftInDuel: lasting / (view.players.length - 1),
    wars: held('war'),
    disasters: held('disaster'),
    economicCrises: held('economic'),
    living: held('living'),
    crimes: held('crime'),
    aid: room('aid'),
    aidEarly: room('aid') * lasting,
    technology: weight * room('technology'),
    billsDue: weight * due.length,
    economyCards: kept('economy'),
    defenceCards: kept('defence'),
    socialCards: kept('social'),
    environmentCards: kept('environment'),
  }
}

/** What each Development does to each of its player's traits. */
const LIFTS = DEVELOPMENTS.map((card) =>
  Object.fromEntries(TRAITS.map((trait) => [trait, lift(card, trait)])),
)

function lift({ cost, effects }: Development, trait: Trait): number {
  const gains = effects.map((effect) => {
    if (effect.type === 'chosenTrait') return effect.among.includes(trait) ? CHOSEN * effect.by : 0
    return effect.type === 'change' && effect.stat === trait ? effect.by : 0
  })
  return sum(gains) - (cost?.stat === trait ? cost.amount : 0)
}
