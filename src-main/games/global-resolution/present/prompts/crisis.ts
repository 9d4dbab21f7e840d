import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { Field, Option, Prompt } from '../../../../engine/prompt.ts'
import type { Sentence } from '../../../../engine/sentence.ts'
import { counted, listed } from '../../../../engine/words.ts'
import { crisisCard } from '../../content/crises.ts'
import { DECISION_LISTS, TOLLS, type CrisisAction, type Response } from '../../content/decision-lists.ts'
import { WAR_LIMIT } from '../../content/limits.ts'
import { costText } from '../../content/text.ts'
import { canTakeWar, openCrisis, recoveryLeft, rivalsOf, warTakers } from '../../model/queries.ts'
import type { CrisisDecision } from '../../model/state.ts'
import type { ActorView } from '../../model/view.ts'
import { answer } from '../../orders/answers.ts'
import { maxAmount, maxBoost, maxPressure, termsOf } from '../../rules/crises/terms.ts'
import { crisisStatus, printedStatus } from '../crisis-status.ts'
import { crisisEntry, crisisIcon } from '../entries.ts'
import { oddsOf, warAtHand } from '../previews/odds.ts'
import { effectsText } from '../words.ts'
import { cardsField, initialOf, leaderOf, option, rivalField, whyNot } from './fields.ts'

export function crisisPrompt(view: ActorView, decision: CrisisDecision, audience: Audience): Prompt {
  const { kind, card } = decision
  const crisis = openCrisis(view, card)
  const options = DECISION_LISTS[kind].map((response) => responseOption(view, decision, response, audience))
  return {
    kind,
    eyebrow: `Your decision · ${whereInTurn(view)}`,
    title: crisisCard(card).name,
    subtitle: crisis ? crisisStatus(crisis, view.viewer) : printedStatus(card),
    icon: crisisIcon(card),
    entry: crisisEntry(card),
    notes: [...stakes(decision), ...recoveryNote(view, decision)],
    layout: 'cards',
    options,
    initial: initialOf(options),
  }
}

function whereInTurn({ phase, agenda }: ActorView): string {
  const more = agenda.length > 0 ? `${agenda.length} more this phase` : null
  if (phase === 'end') return more ? `End of the turn · ${more}` : 'End of the turn'
  return more ?? 'Crisis'
}

function stakes({ kind }: CrisisDecision): Sentence[] {
  if (kind === 'fifthWar') return [[`You already hold ${WAR_LIMIT} wars, so a rival must take this one.`]]
  if (kind !== 'economic' && kind !== 'disaster') return []
  return [['Each turn that it stays open: ', { kind: 'change', text: effectsText(TOLLS[kind]), tone: 'bad' }]]
}

/** Where Disasters share one limit, what is paid on this one is not there for the next. */
function recoveryNote(view: ActorView, { kind }: CrisisDecision): Sentence[] {
  if (kind !== 'disaster' || view.ruleset.recoveryInAll === null) return []
  const others = view.agenda.flatMap((card) => {
    const crisis = openCrisis(view, card)
    return crisis?.type === 'disaster' ? `${crisisCard(card).name} (${crisis.points} to pay)` : []
  })
  const over = others.length > 0 ? `, over ${listed(['this', ...others])}` : ''
  return [[`You can still pay off ${counted(recoveryLeft(view), 'point')} this turn${over}.`]]
}

function responseOption(
  view: ActorView,
  decision: CrisisDecision,
  response: Response,
  audience: Audience,
): Option {
  const action = draft(view, decision, response)
  return option(view, action, {
    label: response.name,
    summary: summary(view, decision, response, action),
    fields: 'target' in action ? [takerField(view, action, audience)] : sizeFields(view, decision, response),
  })
}

/** The most where each unit buys something, and no boost where a roll is bought. */
function draft(view: ActorView, decision: CrisisDecision, response: Response): CrisisAction {
  const { type, upTo } = response
  if (type === 'handOff' || type === 'giveAway') {
    const takers = warTakers(view)
    return { type, target: leaderOf(view, takers.length > 0 ? takers : rivalsOf(view, view.seat)) }
  }
  const least = type === 'pressure' ? 1 : 0
  // A player with no ECO is drafted 1 all the same, so that the option says why it is off.
  const size = upTo ? Math.max(1, maxAmount(view, decision, response)) : least
  return answer(view, decision, type, size) ?? { type: 'ignore' }
}

/** The price where there is one, and otherwise the chance of the best result. */
function summary(
  view: ActorView,
  decision: CrisisDecision,
  response: Response,
  action: CrisisAction,
): string {
  const { type, costs = [], effects = [], upTo, boost, table } = response
  if (type === 'pressure') return '1 card or more'
  if (upTo) return `up to ${maxAmount(view, decision, response) || upTo} ECO`
  const price = [listed(costs.map(costText)), effectsText(effects, warAtHand(view, decision))].filter(Boolean)
  if (price.length > 0) return boost ? `from ${price.join(', ')}` : price.join(', ')
  if (!table) return 'free'
  const { rolls, modifiers } = termsOf(view, decision, action)
  const { outcomes, sides } = oddsOf(view, { table, rolls, modifiers })
  const { name, faces, tone } = at(outcomes, 0)
  if (tone !== 'good') return `${counted(rolls, 'roll')} for a loss`
  return `${(100 * faces) / sides}% ${type === 'diplomacy' ? 'to end the war' : name.toLowerCase()}`
}

function sizeFields(view: ActorView, decision: CrisisDecision, response: Response): Field[] {
  const { type, boost, upTo } = response
  if (type === 'pressure') {
    const most = maxPressure(view, decision, response, view.hand.length)
    return [{ ...cardsField('Discard, for +1 each after the first', view.hand, most), tentative: true }]
  }
  if (upTo) {
    const max = maxAmount(view, decision, response)
    return max > 1
      ? [{ type: 'amount', key: 'amount', label: 'Spend', min: 1, max, step: 1, suffix: ' ECO' }]
      : []
  }
  const max = maxBoost(view, decision, response)
  if (!boost || max === 0) return []
  return [
    {
      type: 'amount',
      key: 'boost',
      label: `Better odds, ${costText(boost)} each`,
      min: 0,
      max,
      step: 1,
      prefix: '+',
    },
  ]
}

function takerField(
  view: ActorView,
  action: Extract<CrisisAction, { target: Seat }>,
  audience: Audience,
): Field {
  return rivalField(view, audience, 'To', (target) => {
    const rival = at(view.players, target)
    const wars = rival.crises.filter(({ type }) => type === 'war').length
    return {
      detail: `${rival.prestige} PP, ${counted(wars, 'war')}`,
      refusal: canTakeWar(rival) ? undefined : whyNot(view, { ...action, target }),
    }
  })
}
