import type { Chance } from '../../../src-main/engine/chance.ts'
import type { Seat } from '../../../src-main/engine/game.ts'
import { at } from '../../../src-main/engine/lists.ts'
import { momentOf, type Moment } from '../../../src-main/games/global-resolution/bot/corrections.ts'
import { scoresOf, type Outlook } from '../../../src-main/games/global-resolution/bot/outlook.ts'
import { bestPlans } from '../../../src-main/games/global-resolution/bot/plans.ts'
import { TRAITS, type Stats } from '../../../src-main/games/global-resolution/content/stats.ts'
import type { State } from '../../../src-main/games/global-resolution/model/state.ts'
import { respond } from '../../../src-main/games/global-resolution/rules/crises/respond.ts'
import { isAnswer } from '../../../src-main/games/global-resolution/rules/crises/terms.ts'
import type { Action } from '../../../src-main/games/global-resolution/rules/moves/index.ts'
import type { Line } from './line.ts'
import { gap, ofNation, ofTraits } from './signs.ts'
import type { Learner, Parting } from './trials.ts'

const horizon = 2
/** The most that a trait is moved. A small move shows its slope, and a large one is heard over the dice. */
const reaches = [3, 5]

/** A twin with other luck: as a turn opens, after the turn's last card, or after an answer to a crisis. */
export function otherFortune(
  line: Line,
  seat: Seat,
  { plain, own }: Learner,
  action: Action,
  chance: Chance,
): Parting<Moment | 'opening'> | null {
  if (line.opens(line.state.turn)) {
    const twin = line.twin()
    upset(twin.state, seat, chance)
    const nation = (of: Line) => ofNation(plain, of.outlook(own, seat))
    return { kind: 'opening', twin, horizon, then: gap(nation(twin), nation(line)) }
  }
  if (line.toAct !== seat) return null
  const outlook = line.outlook(own, seat)
  const after = scoresJudged(line, outlook, action)
  if (!after) return null
  const [twin, shaken] = [line.twin(), scoresOf(after)]
  shakeTraits(chance, shaken, at(twin.state.players, seat))
  if (line.table.game.refusal(twin.state, action)) return null
  twin.play(action)
  const then = gap(ofTraits(plain, outlook, shaken), ofTraits(plain, outlook, after))
  return { kind: momentOf(outlook), twin, horizon, then }
}

/** The scores by whose worth a move is judged: those after a turn's last card, or after an answer and its roll. */
function scoresJudged(line: Line, outlook: Outlook, action: Action): Stats | null {
  const { decision } = outlook.view
  if (action.type === 'play' && outlook.player.plays === 1) {
    const { plays, stats } = at(bestPlans(outlook), 0)
    return plays.length === 1 ? stats : null
  }
  if (outlook.paydays === 0 || !decision || !('card' in decision) || !isAnswer(decision, action)) return null
  const { state, dice, table } = line.twin()
  respond({ ruleset: table.ruleset, state, chance: dice, log: null }, decision, action, false)
  return at(state.players, outlook.seat)
}

/** Moves each trait a little, by the same in every one of these scores, and none below 0. */
function shakeTraits(chance: Chance, ...scores: Stats[]): void {
  const reach = at(reaches, chance.below(reaches.length))
  for (const trait of TRAITS) {
    const by = Math.max(chance.below(2 * reach + 1) - reach, ...scores.map((stats) => -stats[trait]))
    for (const stats of scores) stats[trait] += by
  }
}

/** Changes a nation's traits, cards or crises. */
function upset(state: State, seat: Seat, chance: Chance): void {
  const player = at(state.players, seat)
  const hand = at(state.hands, seat)
  const { pile, discards } = state.developmentDeck
  const take = <Item>(items: Item[]) => (items.length > 0 ? items.splice(chance.below(items.length), 1) : [])
  const kind = chance.below(5)
  if (kind < 2) shakeTraits(chance, player)
  else if (kind < 4) {
    for (let lost = chance.below(4); lost > 0 && hand.length > 1; lost--) discards.push(...take(hand))
    for (let won = chance.below(3); won > 0; won--) hand.push(...take(pile))
  } else if (take(player.crises).length === 0) player.disengagement++
}
