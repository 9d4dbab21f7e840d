import type { Seat } from '../../../engine/game.ts'
import type { DevelopmentId } from './developments.ts'
import { concession, gainPrestigeD6, lose, losePrestigeD6, pay, type Cost, type Effect } from './effects.ts'
import { RECOVERY_A_TURN } from './limits.ts'
import type { TableId } from './table-id.ts'

export const CRISIS_DECISIONS = [
  'war',
  'fifthWar',
  'disaster',
  'environment',
  'economic',
  'living',
  'peace',
  'scandal',
  'crime',
  'aid',
  'technology',
] as const
export type CrisisDecisionKind = (typeof CRISIS_DECISIONS)[number]

/** Answers a crisis with a line of its decision list. */
export type CrisisAction =
  | {
      type:
        | 'war'
        | 'diplomacy'
        | 'appease'
        | 'apologise'
        | 'coverUp'
        | 'crackDown'
        | 'suppress'
        | 'decriminalise'
        | 'ignore'
    }
  | { type: 'handOff' | 'giveAway'; target: Seat }
  /** `boost` is how many +1s are bought on top of the price. */
  | { type: 'stimulus' | 'austerity' | 'reform' | 'fund'; boost: number }
  /** `amount` is the ECO spent. Spending 0 is the same as `ignore`. */
  | { type: 'invest' | 'aid' | 'research' | 'recover'; amount: number }
  | { type: 'pressure'; cards: DevelopmentId[] }

/** One line of a crisis's decision list. */
export interface Response {
  /** The action that chooses it. */
  type: CrisisAction['type']
  name: string
  costs?: readonly Cost[]
  effects?: readonly Effect[]
  table?: TableId
  /** How many times the table is rolled, if more than once. */
  rolls?: number
  /** The price of each +1 that the action's `boost` buys. */
  boost?: Cost
  /** The most that the action's `amount` may be. Costs, effects and rolls are for each unit. */
  upTo?: number
  /** The roll takes the card's "+N to next roll". */
  usesBonus?: true
  /** The crisis is discarded, whatever is rolled. */
  ends?: true
}

/** Gives every line every field, in one order: the rules run a tenth faster on lines of one shape. */
function list(...lines: Response[]): Response[] {
  return lines.map(({ type, name, costs, effects, table, rolls, boost, upTo, usesBonus, ends }) => {
    const line = { type, name, costs, effects, table, rolls, boost, upTo, usesBonus, ends }
    return line satisfies Record<keyof Response, unknown>
  })
}

const eachEconomy = [pay(1, 'economy')]
const standAside: Response = { type: 'ignore', name: 'Ignore', effects: [lose(1, 'prestige')] }

export const DECISION_LISTS: Record<CrisisDecisionKind, readonly Response[]> = {
  war: list(
    { type: 'war', name: 'Go to war', table: 'war' },
    { type: 'diplomacy', name: 'Diplomacy', table: 'diplomacy', usesBonus: true },
    { type: 'handOff', name: 'Hand it off', costs: [pay(1, 'disengagement')], effects: [losePrestigeD6(2)] },
    { type: 'appease', name: 'Appease', effects: [losePrestigeD6(3), concession], ends: true },
  ),
  fifthWar: list({ type: 'giveAway', name: 'Give it away' }),
  disaster: list(
    { type: 'recover', name: 'Pay for recovery', costs: eachEconomy, upTo: RECOVERY_A_TURN },
    { type: 'ignore', name: 'Pay nothing' },
  ),
  environment: list(
    { type: 'invest', name: 'Invest', costs: eachEconomy, table: 'environment', upTo: 5, ends: true },
    { type: 'ignore', name: 'Pay nothing', effects: [lose(1, 'environment')], ends: true },
  ),
  economic: list(
    {
      type: 'stimulus',
      name: 'Stimulus package',
      costs: [pay(3, 'economy')],
      boost: pay(1, 'economy'),
      table: 'stimulus',
      usesBonus: true,
    },
    {
      type: 'austerity',
      name: 'Austerity programme',
      costs: [pay(3, 'social')],
      boost: pay(1, 'social'),
      table: 'austerity',
    },
    {
      type: 'reform',
      name: 'Financial reform',
      costs: [pay(10, 'prestige')],
      boost: pay(3, 'prestige'),
      table: 'financial',
    },
    { type: 'ignore', name: 'Do nothing', table: 'economic', rolls: 4 },
  ),
  living: list(
    {
      type: 'fund',
      name: 'Fund a programme',
      costs: [pay(2, 'economy')],
      boost: pay(1, 'economy'),
      table: 'fund',
      usesBonus: true,
    },
    { type: 'ignore', name: 'Ignore the problem', table: 'ignore', rolls: 2 },
  ),
  peace: list({ type: 'pressure', name: 'Apply pressure', table: 'host', usesBonus: true }, standAside),
  scandal: list(
    { type: 'apologise', name: 'Apologise', table: 'trial', ends: true },
    { type: 'coverUp', name: 'Cover up', table: 'coverUp', ends: true },
  ),
  crime: list(
    {
      type: 'crackDown',
      name: 'Major crackdown',
      costs: [pay(3, 'defence')],
      table: 'crackdown',
      usesBonus: true,
    },
    { type: 'suppress', name: 'Suppress', table: 'suppression' },
    {
      type: 'decriminalise',
      name: 'Decriminalise',
      costs: [pay(4, 'social'), pay(2, 'economy')],
      ends: true,
    },
  ),
  aid: list(
    { type: 'aid', name: 'Give aid', costs: eachEconomy, effects: [gainPrestigeD6(1)], upTo: 4 },
    standAside,
  ),
  technology: list(
    { type: 'research', name: 'Fund research', costs: eachEconomy, table: 'tech', upTo: 2 },
    { type: 'ignore', name: 'Ignore' },
  ),
}

/** What crises do with no decision: an Embarrassment when flipped, the others in each End phase. */
export const TOLLS: Record<'embarrassment' | 'disaster' | 'economic', readonly Effect[]> = {
  embarrassment: [lose(1, 'defence'), lose(1, 'social'), losePrestigeD6(2)],
  disaster: [lose(1, 'social'), lose(1, 'environment')],
  economic: [lose(2, 'economy'), lose(1, 'social'), losePrestigeD6(1)],
}
