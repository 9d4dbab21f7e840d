import type { Chance } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import type { CrisisAction } from '../content/decision-lists.ts'
import type { Row } from '../content/rows.ts'
import type { Stats, Trait } from '../content/stats.ts'
import { toAct } from '../model/queries.ts'
import { PHASES, type OpenCrisis, type Player, type Trade } from '../model/state.ts'
import type { ActorView } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'

/**
 * The weights that every level has. Here and elsewhere they are in PP, but for those marked "levels":
 * a level is what one more point in an average trait will earn over the rest of the game.
 */
export interface Weights {
  /** How many turns after this one the bot thinks about. */
  horizon: number
  /** Open crises and reserves matter less over this many last turns. */
  fadeTurns: number
  /** How much of a rival's gain counts as our loss, and the lead in PP that marks out a leader. */
  rivalry: number
  leadScale: number
  /** Levels: drawing a card, and being allowed to play another. */
  draw: number
  extraPlay: number
  /** The share of its worth that is given up by spending a card instead of playing it. */
  spareCard: number
  /** Levels: what is given up with any card at all, since even a poor one can be traded or spent. */
  anyCard: number
  /** Levels: what a card drawn next turn would do as well, and so is not given up. */
  commonCard: number
  /** Levels: what a point of ECO on a kept card is worth beyond a point of another trait. */
  economyCard: number
  /** The share of a kept card's worth that goes by its size, and not by today's needs. */
  laterNeeds: number
  /** The share of that worth that playing it now gives up. */
  patience: number
  /** Levels: drawing a card with few in hand, and with Peace Talks open to spend it on. */
  drawWhenShort: number
  drawForPeace: number
  /** In a trade, the share for a card to play now, one that must wait a turn, and one that the hand limit will take. */
  playedCard: number
  keptCard: number
  excessCard: number
  /** Levels: any card at all, while Peace Talks are open to spend it on. */
  peaceCard: number
  /** Levels: the least gain that makes a trade worth taking. */
  tradeMargin: number
  /** Levels: the least that a bargain must promise in a duel, over what it gives the rival, to be offered. */
  leastEdge: number
  /** The share of a proposer's gain that counts as our loss: in any duel, more if it is sure to win, and for each recent offer. */
  stinginess: number
  envy: number
  weariness: number
}

/** Levels: how much better one card is to keep, and to play, than the weights say. */
export interface CardCorrection {
  keep: number
  play: number
}

/** What sets one level apart from another. They all weigh their moves in the same way. */
export interface Judgement {
  weights: Weights
  /** By card. */
  cardCorrections?: readonly (CardCorrection | undefined)[]
  /** Weighs a whole turn's growth and cards together, and not one step at a time. */
  plansTurn: boolean
  /** The PP that these scores promise by the end. */
  worth(outlook: Outlook, stats: Stats): number
  /** What a crisis that is still open after this answer and row is worth, against 0 for one that is gone. */
  prospects(outlook: Outlook, crisis: OpenCrisis, row: Row | null, action: CrisisAction): number
  /** An offer of a trade, or a pass. */
  offer(outlook: Outlook, chance: Chance): Action
  answer(outlook: Outlook, trade: Trade, chance: Chance): Action
  confirm(outlook: Outlook, trade: Trade, chance: Chance): Action
  /** The PP that a style adds to a move for being to its taste. */
  liking?(outlook: Outlook, action: Action): number
}

/** Gives any level's judgement a style. */
export type Styling = (plain: Judgement) => Judgement

/** How the game looks from one seat, worked out once for each decision. */
export interface Outlook {
  view: ActorView
  judgement: Judgement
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
  /** What `cardWorth` has worked out so far. A trade asks about the same cards many times. */
  cardWorths: Map<number, number>
}

export function outlookFrom(view: ActorView, judgement: Judgement, seat = toAct(view) ?? view.seat): Outlook {
  const { weights } = judgement
  const turnsAfterThis = Math.min(weights.horizon, view.lastTurn - view.turn)
  const paydays = turnsAfterThis + (PHASES.indexOf(view.phase) < PHASES.indexOf('prestige') ? 1 : 0)
  return {
    view,
    judgement,
    weights,
    seat,
    player: at(view.players, seat),
    turnsAfterThis,
    paydays,
    level: paydays / 4,
    fade: Math.min(1, turnsAfterThis / weights.fadeTurns),
    cardWorths: new Map(),
  }
}

export function worth(outlook: Outlook, stats: Stats): number {
  return outlook.judgement.worth(outlook, stats)
}

/** What some Prestige phases will pay. The wider the spread, the more the traits above the lowest count too. */
export function income(traits: Record<Trait, number>, paydays: number, spread: number): number {
  const weakness =
    Math.exp(-traits.economy / spread) +
    Math.exp(-traits.social / spread) +
    Math.exp(-traits.defence / spread) +
    Math.exp(-traits.environment / spread)
  return -paydays * spread * Math.log(weakness)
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
