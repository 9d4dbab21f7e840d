import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import type { Stats } from '../data/stats.ts'
import { PHASES, type Player } from '../state.ts'
import type { View } from '../view.ts'
import { toAct } from '../world.ts'
import type { Weights } from './weights.ts'

/** How the game looks from the acting seat, worked out once for each decision. */
export interface Outlook {
  view: View
  weights: Weights
  seat: Seat
  player: Player
  turnsAfterThis: number
  /** The Prestige phases still to come. */
  paydays: number
  /** The PP that a point in an average trait will earn. */
  level: number
  /** From 1 down to 0 as the game ends. */
  fade: number
}

export function outlookFrom(view: View, weights: Weights): Outlook {
  const seat = toAct(view) ?? view.seat
  const turnsAfterThis = view.lastTurn - view.turn
  const paydays = turnsAfterThis + (PHASES.indexOf(view.phase) < PHASES.indexOf('prestige') ? 1 : 0)
  const fade = Math.min(1, turnsAfterThis / weights.fadeTurns)
  return {
    view,
    weights,
    seat,
    player: at(view.players, seat),
    turnsAfterThis,
    paydays,
    level: paydays / 4,
    fade,
  }
}

/** The PP that these scores promise by the end. A soft minimum stands in for the lowest trait. */
export function worth({ weights, paydays, level, fade }: Outlook, stats: Stats): number {
  const spread = weights.spread + weights.spreadPerTurn * paydays
  const weakness =
    Math.exp((fade * weights.economyReserve - stats.economy) / spread) +
    Math.exp((fade * weights.socialReserve - stats.social) / spread) +
    Math.exp((fade * weights.defenceReserve - stats.defence) / spread) +
    Math.exp(-stats.environment / spread)
  const income = -paydays * spread * Math.log(weakness)
  const cash = paydays > 0 ? weights.cash * stats.economy : 0
  return stats.prestige + income + cash + weights.disengagement * level * stats.disengagement
}

/** By seat, how much of a gain there counts as our loss. Most of it falls on the leading rival. */
export function rivalries(outlook: Outlook): number[] {
  const { view, weights } = outlook
  const standings = view.players.map((player, seat) =>
    seat === outlook.seat ? -Infinity : worth(outlook, player),
  )
  const top = Math.max(...standings)
  const threats = standings.map((standing) => Math.exp((standing - top) / weights.leadScale))
  const total = sum(threats)
  return threats.map((threat) => (weights.rivalry * threat) / total)
}

export function scoresOf({ economy, defence, social, environment, prestige, disengagement }: Stats): Stats {
  return { economy, defence, social, environment, prestige, disengagement }
}
