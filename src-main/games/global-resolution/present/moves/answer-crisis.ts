import type { Audience } from '../../../../engine/presenter.ts'
import type { Fact } from '../../../../engine/prompt.ts'
import type { LogLine } from '../../../../engine/sentence.ts'
import { counted } from '../../../../engine/words.ts'
import { crisisCard } from '../../content/crises.ts'
import { TOLLS, type CrisisAction } from '../../content/decision-lists.ts'
import type { Effect } from '../../content/effects.ts'
import { MARKERS_TO_CLOSE } from '../../content/limits.ts'
import { TABLES } from '../../content/tables.ts'
import { cardNames } from '../../content/text.ts'
import type { EventOf } from '../../model/events.ts'
import { openCrisis, recoveryLeft } from '../../model/queries.ts'
import type { CrisisDecision } from '../../model/state.ts'
import type { ActorView, View } from '../../model/view.ts'
import { sizeOf } from '../../orders/answers.ts'
import { shortfall } from '../../orders/shortfall.ts'
import { amountOf, isSpending, responseTo, termsOf, type Terms } from '../../rules/crises/terms.ts'
import { crisisIcon } from '../entries.ts'
import { withChanges } from '../log/changes.ts'
import { crisisTerm, developmentTerms, does, player } from '../log/narrator.ts'
import { lowestTraitAfter, uncertain } from '../previews/consequences.ts'
import type { Consequences, Draft } from '../previews/draft.ts'
import { ownScores } from '../previews/facts.ts'
import { oddsOf, warAtHand } from '../previews/odds.ts'
import { trial } from '../previews/trial.ts'
import { effectsText, fewCardNames } from '../words.ts'
import type { Reader, Words } from './words.ts'

const SPENDS = { invest: 'Invest', aid: 'Give', research: 'Spend', recover: 'Pay' }

const DEEDS: Partial<Record<CrisisAction['type'], string>> = {
  appease: 'buy peace in ',
  handOff: 'hand ',
  giveAway: 'give ',
  crackDown: 'crack down on ',
  decriminalise: 'decriminalise ',
  ignore: 'do nothing about ',
  stimulus: 'try a stimulus against ',
  austerity: 'try austerity against ',
  reform: 'try financial reform against ',
  fund: 'fund a programme against ',
  invest: 'invest in ',
  aid: 'give aid to ',
  research: 'fund research into ',
  recover: 'pay towards ',
  pressure: 'apply pressure over ',
}

export const answerCrisisWords: Words<CrisisAction['type'], 'respond'> = {
  button,
  name,
  preview,
  lines: { respond: respondLine },
}

function button(action: CrisisAction, { view, audience }: Reader): string {
  if ('target' in action) return `Give the war to ${audience.names[action.target] ?? 'nobody'}`
  if (isSpending(action)) return `${SPENDS[action.type]} ${action.amount} ECO`
  const { decision } = view
  const response = decision && 'card' in decision ? responseTo(decision, action.type) : null
  if (response?.table && !response.rolls) return `Roll on the ${TABLES[response.table].name} table`
  return response?.name ?? 'Confirm'
}

function name(action: CrisisAction, reader: Reader): string {
  if (action.type === 'pressure') return `Apply pressure with ${fewCardNames(action.cards)}`
  if (isSpending(action) || 'target' in action) return button(action, reader)
  const response = responseTo(crisisAtHand(reader.view), action.type)
  if (!response) return button(action, reader)
  return 'boost' in action && action.boost > 0 ? `${response.name}, buying +${action.boost}` : response.name
}

function preview(draft: Draft<CrisisAction>): Consequences {
  const { game, view, action } = draft
  const decision = crisisAtHand(view)
  const terms = termsOf(view, decision, action)
  const { table } = terms.response
  const roll = table && { table, rolls: terms.rolls, modifiers: terms.modifiers }
  const facts = [
    ...ownScores(view, terms.costs.length > 0 ? 'You pay' : 'You lose', trial(game, view, action)),
    ...('cards' in action ? [{ label: 'You discard', value: cardNames(action.cards) }] : []),
    ...uncertain('Prestige', timesUnits(terms)),
    ...cardAfter(view, decision, action, terms),
    ...recoveryAfter(draft),
    lowestTraitAfter(draft, roll),
  ]
  const starved = shortfall(view, decision, action)
  return {
    facts,
    odds: roll && oddsOf(view, roll, warAtHand(view, decision)),
    warning:
      starved === null
        ? undefined
        : `This leaves too little for ${crisisCard(starved).name} later this turn.`,
  }
}

export function timesUnits({ response: { effects = [] }, units }: Terms): Effect[] {
  return effects.map((effect) =>
    effect.type === 'prestigeDice' ? { ...effect, dice: effect.dice * units } : effect,
  )
}

/** Where the answer leaves the card itself. */
function cardAfter(view: ActorView, { card }: CrisisDecision, action: CrisisAction, terms: Terms): Fact[] {
  const crisis = openCrisis(view, card)
  const spent = sizeOf(action)
  if (crisis?.type === 'disaster') {
    const left = crisis.points - spent
    if (left === 0) return [{ label: 'The recovery', value: 'is paid off', tone: 'good' }]
    return [{ label: `With ${left} unpaid`, value: effectsText(TOLLS.disaster), tone: 'bad' }]
  }
  if (crisis && 'markers' in crisis && spent > 0) {
    return [
      { label: 'On the card', value: `${crisis.markers} → ${crisis.markers + spent} of ${MARKERS_TO_CLOSE}` },
    ]
  }
  return crisis && terms.response.ends ? [{ label: 'The crisis', value: 'ends', tone: 'good' }] : []
}

/** What is left for the other Disasters, where they all share one limit. */
function recoveryAfter({ view, action }: Draft<CrisisAction>): Fact[] {
  const left = recoveryLeft(view) - amountOf(action)
  if (view.decision?.kind !== 'disaster' || view.agenda.length === 0 || left === Infinity) return []
  return [{ label: 'Left for other Disasters', value: counted(left, 'point') }]
}

function crisisAtHand({ decision }: View): CrisisDecision {
  if (!decision || !('card' in decision)) throw new RangeError('No crisis is waiting for an answer.')
  return decision
}

/** An answer that costs nothing and rolls once has no line of its own. */
export function isToldByItsRoll({ action }: EventOf<'respond'>): boolean {
  return !(action.type in DEEDS)
}

function respondLine(event: EventOf<'respond'>, audience: Audience): LogLine | null {
  const { seat, card, action } = event
  const deed = DEEDS[action.type]
  if (!deed) return null
  const sentence = [...does(seat, deed, audience), crisisTerm(card)]
  if ('target' in action) sentence.push(' to ', player(action.target, audience))
  if ('cards' in action) sentence.push(', discarding ', ...developmentTerms(action.cards))
  // After a rival's name, a bare cost would read as theirs.
  const paying = `, and ${seat === audience.viewer ? 'pay' : 'pays'} for it: `
  sentence.push(...withChanges(event, audience, 'target' in action ? paying : ': '))
  const touches = 'target' in action ? [action.target] : []
  return {
    sentence,
    actor: seat,
    touches,
    weight: 'target' in action ? 'notable' : 'routine',
    icon: crisisIcon(card),
  }
}
