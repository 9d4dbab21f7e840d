import { strategicValue } from '../content/crises.ts'
import type { CrisisAction } from '../content/decision-lists.ts'
import type { Row } from '../content/rows.ts'
import { lowestScore, type Stats } from '../content/stats.ts'
import type { OpenCrisis } from '../model/state.ts'
import { amountOf } from '../rules/crises/terms.ts'
import { aftermath } from './aftermath.ts'
import { seekBargain } from './bargains.ts'
import { NORMAL } from './normal.ts'
import { income, type Judgement, type Outlook } from './outlook.ts'
import { answerShrewdly, confirmShrewdly } from './swaps.ts'

/** The weights that self-play fits. */
export type Fit = Record<
  /** How many of the later Prestige phases go by the weaker traits: a number, and a share of them all. */
  | 'near'
  | 'nearShare'
  /** How far above the lowest a trait still counts: before this turn's crises, after them, and for each turn left. */
  | 'spreadBefore'
  | 'spreadAfter'
  | 'spreadPerTurn'
  /** Points that later turns will drain, beyond those of ENV. */
  | 'economyDrift'
  | 'socialDrift'
  | 'defenceDrift'
  /** Points kept in hand for this turn's crises, and for each open card that drains the trait. */
  | 'economyReserve'
  | 'socialReserve'
  | 'defenceReserve'
  | 'economicDrain'
  | 'warDrain'
  | 'crimeDrain'
  /** Levels: a point of each, beyond what it earns in the Prestige phase. */
  | 'economy'
  | 'defence'
  | 'social'
  | 'environment'
  | 'disengagement'
  /** A point of ECO as money to spend and, in levels, having none. */
  | 'cash'
  | 'poverty'
  /** Levels: what an open card is worth beyond its worth to a typical nation. */
  | 'war'
  | 'economic'
  | 'living'
  | 'crime'
  /** Levels: a Military Success, beyond the same. */
  | 'victory'
  /** Levels: each point of an open war's strategic value. */
  | 'warValue'
  /** The cost of each kind of crisis, as multiples of a typical nation's. */
  | 'disaster'
  | 'warCost'
  | 'economicCost'
  | 'problemCost'
  /** Against one rival: Peace Talks that stay open, each +1 left on them, and each Aid marker taken. */
  | 'peace'
  | 'peaceBonus'
  | 'aidMarker'
  /** Levels, against one rival: the same again, and each Technology marker taken. */
  | 'peaceLevels'
  | 'aidLevels'
  | 'technologyLevels'
  /** Open Peace Talks, for each +1 that the next rival can bring to them, by its bonus and its cards. */
  | 'peaceRival'
  /** As in `Weights`. */
  | 'rivalry'
  | 'draw'
  | 'extraPlay'
  | 'spareCard'
  | 'anyCard'
  | 'commonCard'
  | 'economyCard'
  | 'laterNeeds'
  | 'patience'
  | 'drawWhenShort'
  | 'drawForPeace',
  number
>

/** The ECO at which half of the cost of poverty is felt. */
const HALF_POOR = 4
/** The strategic value of an average war. */
const MIDDLING_WAR = 3

/** Trades are left out of the fit, where a bot would learn to refuse fair ones. */
const TRADING = {
  playedCard: 0.62,
  keptCard: 0.32,
  excessCard: 0.05,
  peaceCard: 0.4,
  stinginess: 0.4,
  leastEdge: 0.35,
}

export function fittedJudgement(fit: Fit): Judgement {
  const { rivalry, draw, drawWhenShort, drawForPeace, extraPlay } = fit
  const { spareCard, anyCard, commonCard, economyCard, laterNeeds, patience } = fit
  const playing = { rivalry, draw, drawWhenShort, drawForPeace, extraPlay }
  const keeping = { spareCard, anyCard, commonCard, economyCard, laterNeeds, patience }
  return {
    weights: { ...NORMAL.weights, ...TRADING, ...playing, ...keeping },
    plansTurn: true,
    worth: (outlook, stats) => worth(fit, outlook, stats),
    prospects: (outlook, crisis, row, action) => prospects(fit, outlook, crisis, row, action),
    offer: seekBargain,
    answer: answerShrewdly,
    confirm: confirmShrewdly,
  }
}

/** This turn pays the lowest trait, the next few go by the weaker ones, and by the rest all have been evened out. */
function worth(fit: Fit, outlook: Outlook, stats: Stats): number {
  const { paydays, turnsAfterThis: turns } = outlook
  const { economy, defence, social, environment, prestige, disengagement } = stats
  if (paydays === 0) return prestige
  const beforeCrises = paydays > turns
  const thisTurn = beforeCrises ? lowestScore(stats) : 0

  const near = Math.min(turns, fit.near + fit.nearShare * turns)
  const spread = 1 + (beforeCrises ? fit.spreadBefore : fit.spreadAfter) + fit.spreadPerTurn * turns
  const soon = income(lessDrains(fit, outlook, stats), near, spread)
  const later = ((turns - near) * (economy + defence + social + environment)) / 4

  const uses =
    fit.economy * economy +
    fit.defence * defence +
    fit.social * social +
    fit.environment * environment +
    fit.disengagement * disengagement -
    (fit.poverty * HALF_POOR) / (HALF_POOR + economy)
  return prestige + thisTurn + soon + later + (uses * turns) / 4 + fit.cash * economy
}

/** The traits as crises are likely to leave them. */
function lessDrains(fit: Fit, { player, fade, paydays, turnsAfterThis }: Outlook, stats: Stats) {
  const traits = {
    economy: stats.economy - fade * fit.economyDrift,
    defence: stats.defence - fade * fit.defenceDrift,
    social: stats.social - fade * fit.socialDrift,
    environment: stats.environment,
  }
  if (paydays === turnsAfterThis) return traits
  traits.economy -= fit.economyReserve
  traits.defence -= fit.defenceReserve
  traits.social -= fit.socialReserve
  for (const { type } of player.crises) {
    if (type === 'economic' || type === 'living') traits.economy -= fit.economicDrain
    else if (type === 'crime') traits.defence -= fit.crimeDrain
    else if (type === 'war') traits.social -= fit.warDrain
  }
  return traits
}

function prospects(
  fit: Fit,
  outlook: Outlook,
  crisis: OpenCrisis,
  row: Row | null,
  action: CrisisAction,
): number {
  const { view, fade, level } = outlook
  // The more rivals, the less likely a global card is to come round again.
  const again = fade / (view.players.length - 1)
  switch (crisis.type) {
    case 'technology':
      return again * fit.technologyLevels * level * amountOf(action)
    case 'aid':
      return again * (fit.aidMarker + fit.aidLevels * level) * amountOf(action)
    case 'peace': {
      const next = (outlook.seat + 1) % view.players.length
      const pressure = (crisis.bonuses[next] ?? 0) + (view.handSizes[next] ?? 0)
      const open = fit.peace + fit.peaceLevels * level + fit.peaceRival * pressure
      return again * (open + fit.peaceBonus * (row?.bonus ?? 0))
    }
    case 'disaster':
      return fit.disaster * aftermath(outlook, crisis, row, action)
    case 'war': {
      const levels =
        fit.war +
        fit.warValue * (strategicValue(crisis.card) - MIDDLING_WAR) +
        (row?.victory ? fit.victory : 0)
      return fit.warCost * aftermath(outlook, crisis, row, action) + fade * level * levels
    }
    default: {
      const cost = crisis.type === 'economic' ? fit.economicCost : fit.problemCost
      return cost * aftermath(outlook, crisis, row, action) + fade * level * fit[crisis.type]
    }
  }
}
