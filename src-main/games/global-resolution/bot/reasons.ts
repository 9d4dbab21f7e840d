import { expectation } from '../../../engine/dice-table.ts'
import { at, best, sum } from '../../../engine/lists.ts'
import { capitalised, counted, percent } from '../../../engine/words.ts'
import type { CrisisAction } from '../content/decision-lists.ts'
import type { DevelopmentId } from '../content/developments.ts'
import { NATIONS } from '../content/nations.ts'
import { lowestScore } from '../content/stats.ts'
import { TABLES } from '../content/tables.ts'
import { cardNames } from '../content/text.ts'
import { recoveryLeft, recoveryShare } from '../model/queries.ts'
import type { CrisisDecision } from '../model/state.ts'
import { conversionsAfter } from '../optional-rules/free-conversion/bot.ts'
import { amountOf, isAnswer, termsOf, totalModifier } from '../rules/crises/terms.ts'
import type { Action } from '../rules/moves/index.ts'
import { hopedGain } from './bargains.ts'
import { cardWorth, handWorth } from './cards.ts'
import { responseWorth, sensibleResponses } from './crises.ts'
import { firstMove, grownWorth, growthEffects, isSameMove } from './moves.ts'
import { worth, type Outlook } from './outlook.ts'
import { bestPlans } from './plans.ts'
import { plannedGains } from './swaps.ts'

/** What Hard gives up PP for. */
const PURPOSES = { win: 'wins the game more often', goals: 'does more for your goals' }
export type Purpose = keyof typeof PURPOSES

/** Why Hard would make this move, in the figures that it went by. */
export function reason(outlook: Outlook, purpose: Purpose, action: Action, played?: Action): string {
  const { decision } = outlook.view
  if (decision && 'card' in decision && isAnswer(decision, action))
    return crisisReason(
      outlook,
      purpose,
      decision,
      action,
      played && isAnswer(decision, played) ? played : null,
    )
  if (action.type === 'discard') {
    const most = Math.max(...action.cards.map((card) => cardWorth(outlook, card)))
    return `${cardNames(action.cards)} would do least for you: ${about(most)} at best.`
  }
  return outlook.view.phase === 'trade' ? tradeReason(outlook, action) : planReason(outlook, purpose, action)
}

/** The plan that a growth, a conversion or a card is part of, and what it does to this turn's income. */
function planReason(outlook: Outlook, purpose: Purpose, action: Action): string {
  const growth = growthEffects(action)
  const isPolicy = outlook.view.phase === 'policy'
  const ranked = bestPlans(outlook)
  const plans = ranked.filter((plan) => !isPolicy || isSameMove(firstMove(plan), action))
  if (plans.every((plan) => plan.worth < at(ranked, 0).worth - 1))
    return `Other plans promise more PP, but this ${PURPOSES[purpose]}.`
  const { plays, stats } = best(plans, (plan) => grownWorth(outlook, plan, growth))
  if (isPolicy && plays.length === 0) return 'No card in your hand would gain you more than it costs.'

  const following = plays.slice(isPolicy ? 1 : 0).map(({ card }) => card)
  const run = conversionsAfter(outlook, stats, growth)
  const more = run.count > 0 ? ` followed by ${counted(run.count, 'conversion')}` : ''
  const opening = action.type === 'pass' ? 'With no conversion' : `With this${more}`
  const steps = following.length > 0 ? `${opening} and then ${cardNames(following)}` : opening
  const [before, after] = [outlook.player, run.stats].map(lowestScore)
  const income = `${after} PP this turn${before === after ? '' : `, not ${before}`}`
  const dice = Math.round(stats.prestige - outlook.player.prestige)
  const prestige = dice > 0 ? `, and the cards ${about(dice)}` : ''
  return `${steps}, your lowest trait should pay ${income}${prestige}.`
}

/** Its odds and its price in all, or in a review its lead over the answer that was played. */
function crisisReason(
  outlook: Outlook,
  purpose: Purpose,
  decision: CrisisDecision,
  action: CrisisAction,
  played: CrisisAction | null,
): string {
  const { view, player } = outlook
  const share = recoveryShare(view, decision.card)
  if (amountOf(action) === share && share < recoveryLeft(view))
    return 'The rest of this turn’s points do more for a smaller Disaster, whose toll then ends sooner.'
  const worthOf = (answer: CrisisAction) => responseWorth(outlook, decision, answer)
  const other = played ?? best([action, ...sensibleResponses(outlook, decision)], worthOf)
  const quoted = (answer: CrisisAction) => `“${termsOf(view, decision, answer).response.name}”`
  const unplayed = quoted(other) === quoted(action) ? 'another amount' : quoted(other)
  const name = played ? 'the move played' : unplayed
  const lead = worthOf(action) - worthOf(other)
  if (lead < (played ? 0 : -1))
    return `${capitalised(name)} promises ${about(-lead)} more on average, but this ${PURPOSES[purpose]}.`
  if (played) return `By the end of the game, this should be worth ${about(lead)} more to you than ${name}.`

  const gain = worthOf(action) - worth(outlook, player)
  const total = `by the end of the game it should ${gain < 0 ? 'cost' : 'gain'} you ${about(Math.abs(gain))}`
  const point = pointOf(outlook, decision, action)
  return `${point ? `${point}, and ${total}` : capitalised(total)}.`
}

function pointOf(outlook: Outlook, decision: CrisisDecision, action: CrisisAction): string | null {
  if ('target' in action)
    return `${nationAt(outlook, action.target)} is the best placed rival who can take this war`
  const { response, modifiers } = termsOf(outlook.view, decision, action)
  if (response.ends)
    return decision.kind === 'war' || decision.kind === 'crime' ? 'It ends this crisis for certain' : null
  const odds = response.table
    ? expectation(TABLES[response.table], totalModifier(modifiers), (row) => Number(row.ends === true))
    : 0
  if (odds === 0) return null
  return `It ${decision.kind === 'peace' ? 'brings an accord' : 'ends this crisis'} ${odds === 1 ? 'for certain' : `${percent(odds)} of the time`}`
}

function tradeReason(outlook: Outlook, action: Action): string {
  const { view } = outlook
  const { offered = [], returned = [] } = view.trade ?? {}
  const { decision } = view
  const partner =
    decision && 'rival' in decision && decision.rival !== outlook.seat ? decision.rival : view.seat
  const toPartner = (cards: DevelopmentId[]) =>
    about(sum(cards.map((card) => cardWorth(outlook, card, partner))))
  const handed = (given: DevelopmentId[], got: DevelopmentId[]) =>
    given.length > 0
      ? `, while ${nationAt(outlook, partner)} gets cards worth ${toPartner(given)} to it${got.length > 0 ? ` for cards worth ${toPartner(got)}` : ''}`
      : ''
  const adds = (given: DevelopmentId[], got: DevelopmentId[]) =>
    `Getting ${cardNames(got)} for ${cardNames(given)} adds ${about(plannedGains(outlook)(given, got))} to your hand${handed(given, got)}.`
  switch (action.type) {
    case 'offer': {
      const [rival, hoped] = [nationAt(outlook, action.target), hopedGain(outlook, action)]
      const point =
        hoped < 1
          ? `${rival} may give up more for it than it gets`
          : `a good card from ${rival} would add ${about(hoped)} to your hand`
      return `You can spare ${cardNames(action.cards)}, and ${point}.`
    }
    case 'answer':
      return adds(action.cards, offered)
    case 'confirm':
      return adds(offered, returned)
    case 'decline':
      return `No swap for ${cardNames(offered)} would do enough for you, beside what it did for ${nationAt(outlook, partner)}.`
    case 'withdraw':
      return `Getting ${cardNames(returned)} does too little for you to hand ${nationAt(outlook, partner)} ${cardNames(offered)}.`
    default:
      return `Your hand is worth ${about(handWorth(outlook, view.hand))} as it stands, with no trade.`
  }
}

function nationAt({ view }: Outlook, seat: number): string {
  return NATIONS[at(view.players, seat).nation].name
}

function about(prestige: number): string {
  return prestige < 1 ? 'less than 1 PP' : `about ${Math.round(prestige)} PP`
}
