import { range, sum } from '../../../engine/lists.ts'
import { strategicValue } from '../content/crises.ts'
import { TOLLS, type CrisisAction } from '../content/decision-lists.ts'
import { RECOVERY_A_TURN } from '../content/limits.ts'
import type { Row, WarBinding } from '../content/rows.ts'
import type { Stats } from '../content/stats.ts'
import type { Disaster, EconomicCrisis, OpenCrisis } from '../model/state.ts'
import { amountOf } from '../rules/crises/terms.ts'
import { effectsWorth } from './effects.ts'
import { income, type Judgement, type Outlook } from './outlook.ts'
import { chooseAnswer, chooseConfirmation, chooseOffer } from './trades.ts'

/** Rules of thumb, all set by hand. */
export const NORMAL: Judgement = {
  weights: {
    horizon: Infinity,
    fadeTurns: 3,
    rivalry: 0.6,
    leadScale: 40,
    draw: 0.5,
    extraPlay: 2,
    spareCard: 0.2,
    anyCard: 0,
    commonCard: 0,
    economyCard: 0,
    laterNeeds: 0,
    patience: 0,
    drawWhenShort: 0,
    drawForPeace: 0,
    playedCard: 1,
    keptCard: 0.2,
    excessCard: 0.2,
    peaceCard: 0,
    tradeMargin: 0.1,
    leastEdge: 0,
    stinginess: 0,
    envy: 0.4,
    weariness: 0.5,
  },
  plansTurn: false,
  worth,
  prospects,
  offer: chooseOffer,
  answer: chooseAnswer,
  confirm: chooseConfirmation,
}

/** How far above the lowest trait another can be and still matter, and how that widens with each turn left. */
const SPREAD = { least: 1, perTurn: 0.7 }
/** Points kept in hand, because crises drain these traits. */
const RESERVES = { economy: 4, social: 2, defence: 1 }
/** A point of ECO as money to spend, beyond its part in the lowest trait. */
const CASH = 0.3

const LEVELS = {
  disengagement: 0.8,
  /** Each point of an open war's strategic value. */
  warValue: 0.6,
  /** What it will take to be rid of an Economic crisis later. */
  economicCure: 7,
  /** Each point of a Disaster left to pay, and each End phase that it lasts. */
  disasterPoint: -1,
  disasterToll: -2,
  /** A Standard of Living card or a Crime that stays open. */
  living: -2,
  crime: -3,
  /** Each +1 left for the next roll. */
  bonus: 0.2,
}

/** A war that stays open, by what its next turn is bound to. */
const WAR_LEVELS: Record<WarBinding, number> = { any: -3, war: -3.5, warOrAppease: -3.5, diplomacy: 1.5 }

function worth({ paydays, level, fade }: Outlook, stats: Stats): number {
  const traits = {
    economy: stats.economy - fade * RESERVES.economy,
    social: stats.social - fade * RESERVES.social,
    defence: stats.defence - fade * RESERVES.defence,
    environment: stats.environment,
  }
  const earned = income(traits, paydays, SPREAD.least + SPREAD.perTurn * paydays)
  const cash = paydays > 0 ? CASH * stats.economy : 0
  return stats.prestige + earned + cash + LEVELS.disengagement * level * stats.disengagement
}

function prospects(outlook: Outlook, crisis: OpenCrisis, row: Row | null, action: CrisisAction): number {
  const { level, fade } = outlook
  const bonus = fade * level * LEVELS.bonus * (row?.bonus ?? 0)
  switch (crisis.type) {
    case 'war':
      return (
        fade * level * (WAR_LEVELS[row?.next ?? crisis.next] + LEVELS.warValue * strategicValue(crisis.card))
      )
    case 'economic':
      return bonus + economicProspects(outlook, crisis, row)
    case 'disaster':
      return disasterProspects(outlook, crisis, amountOf(action))
    case 'living':
    case 'crime':
      return bonus + fade * level * LEVELS[crisis.type]
    default:
      return 0
  }
}

function economicProspects(outlook: Outlook, { timer }: EconomicCrisis, row: Row | null): number {
  const { level, player, turnsAfterThis } = outlook
  const toll = effectsWorth(outlook, player, TOLLS.economic)
  const lasting = (turns: number) => {
    if (turns <= 0) return 0
    const later = Math.min(turns - 1, turnsAfterThis)
    // Each later turn brings a decision that costs about as much as the toll.
    return toll + Math.max(2 * later * toll, -LEVELS.economicCure * level)
  }
  if (!row?.shortens) return lasting(timer)
  return sum(range(6, 1).map((face) => lasting(timer - face))) / 6
}

/** What is not paid now must be paid later, and takes a toll in the meantime. */
function disasterProspects({ level, turnsAfterThis }: Outlook, { points }: Disaster, paid: number): number {
  const left = points - paid
  const payingOn = left * LEVELS.disasterPoint + Math.ceil(left / RECOVERY_A_TURN) * LEVELS.disasterToll
  // Tolls matter less as the game runs out, so one that is never paid off costs half for each turn.
  const leavingIt = ((turnsAfterThis + 1) * LEVELS.disasterToll) / 2
  return level * Math.max(payingOn, leavingIt)
}
