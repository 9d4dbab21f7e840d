import type { Game } from '../../../../engine/game.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { Fact, Preview } from '../../../../engine/prompt.ts'
import { capitalised } from '../../../../engine/words.ts'
import type { Action, CrisisAction, PlayAction } from '../../actions.ts'
import { isAnswer, termsOf, totalModifier, type Terms } from '../../crises/terms.ts'
import { crisisCard } from '../../data/crises.ts'
import { TOLLS } from '../../data/decision-lists.ts'
import { developmentCard } from '../../data/developments.ts'
import type { Effect } from '../../data/effects.ts'
import { MARKERS_TO_CLOSE } from '../../data/limits.ts'
import { sizeOf } from '../../orders/answers.ts'
import { shortfall } from '../../orders/shortfall.ts'
import type { CrisisDecision } from '../../state.ts'
import type { Types } from '../../types.ts'
import type { View } from '../../view.ts'
import { openCrisis } from '../../world.ts'
import { effectsText } from '../words.ts'
import { lowestTraitFact, ownScores, rivalScores } from './facts.ts'
import { oddsOf, warAtHand, type Roll } from './odds.ts'
import { trial, waysToFall } from './trial.ts'

type Consequences = Pick<Preview, 'facts' | 'odds' | 'warning'>

/** A legal action, and all that is needed to say what it would do. */
export interface Draft<Chosen extends Action = Action> {
  game: Game<Types>
  view: View
  action: Chosen
  audience: Audience
}

/** Effects whose result is known beforehand, and so is shown as a score. */
const CERTAIN: Effect['type'][] = ['change', 'chosenTrait', 'steal', 'concession', 'roll']

export function consequences(draft: Draft): Consequences {
  const { game, view, action } = draft
  const { decision } = view
  if (decision && 'card' in decision && isAnswer(decision, action))
    return ofAnswer({ ...draft, action }, decision)
  if (action.type === 'play') return ofPlay({ ...draft, action })
  if (action.type !== 'grow' && action.type !== 'convert') return { facts: [] }
  const changes = trial(game, view, action)
  return { facts: [...ownScores(view, 'Your traits', changes), lowestTraitFact(view, [changes])] }
}

function ofPlay(draft: Draft<PlayAction>): Consequences {
  const { game, view, action, audience } = draft
  const { effects } = developmentCard(action.card)
  const table = effects.find((effect) => effect.type === 'roll')?.table
  const roll = table && { table, rolls: 1, modifiers: [] }
  const changes = trial(game, view, action)
  const facts = [
    ...ownScores(view, 'You', changes),
    ...(action.target === null ? [] : rivalScores(view, action.target, changes, audience)),
    ...uncertain('Also', effects),
    ...(action.discard === null
      ? []
      : [{ label: 'You discard', value: developmentCard(action.discard).name }]),
    lowestTraitAfter(draft, roll),
  ]
  return { facts, odds: roll && oddsOf(view, roll) }
}

function ofAnswer(draft: Draft<CrisisAction>, decision: CrisisDecision): Consequences {
  const { game, view, action } = draft
  const terms = termsOf(view, decision, action)
  const { table } = terms.response
  const roll = table && { table, rolls: terms.rolls, modifiers: terms.modifiers }
  const facts = [
    ...ownScores(view, terms.costs.length > 0 ? 'You pay' : 'You lose', trial(game, view, action)),
    ...uncertain('Prestige', timesUnits(terms)),
    ...cardAfter(view, decision, action, terms),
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

function lowestTraitAfter({ game, view, action }: Draft, roll?: Roll): Fact {
  if (roll?.rolls !== 1) {
    const pending = view.decision?.kind === 'disaster' ? ' before toll' : ''
    const label = `Lowest trait${roll ? ' before rolls' : pending}`
    return lowestTraitFact(view, [trial(game, view, action)], label)
  }
  const ways = waysToFall(roll.table, totalModifier(roll.modifiers))
  return lowestTraitFact(
    view,
    ways.map((faces) => trial(game, view, action, faces)),
  )
}

function uncertain(label: string, effects: readonly Effect[]): Fact[] {
  const rest = effects.flatMap(uncertainPart)
  return rest.length > 0 ? [{ label, value: capitalised(effectsText(rest)) }] : []
}

function uncertainPart(effect: Effect): Effect[] {
  if (effect.type !== 'target') return CERTAIN.includes(effect.type) ? [] : [effect]
  const effects = effect.effects.flatMap(uncertainPart)
  return effects.length > 0 ? [{ ...effect, effects }] : []
}

function timesUnits({ response: { effects = [] }, units }: Terms): Effect[] {
  return effects.map((effect) =>
    effect.type === 'prestigeDice' ? { ...effect, dice: effect.dice * units } : effect,
  )
}

/** Where the answer leaves the card itself. */
function cardAfter(view: View, { card }: CrisisDecision, action: CrisisAction, terms: Terms): Fact[] {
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
