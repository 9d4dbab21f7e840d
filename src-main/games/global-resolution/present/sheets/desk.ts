import { at } from '../../../../engine/lists.ts'
import type { Odds } from '../../../../engine/prompt.ts'
import type { Sentence } from '../../../../engine/sentence.ts'
import type { Row, RowName } from '../../../../engine/sheet.ts'
import { counted } from '../../../../engine/words.ts'
import { crisisCard } from '../../content/crises.ts'
import type { CrisisAction } from '../../content/decision-lists.ts'
import { HAND_LIMIT } from '../../content/limits.ts'
import { TABLES } from '../../content/tables.ts'
import { costText } from '../../content/text.ts'
import type { Event } from '../../model/events.ts'
import { activePlayer } from '../../model/queries.ts'
import type { CrisisDecision } from '../../model/state.ts'
import type { ActorView } from '../../model/view.ts'
import { answer, sizeOf } from '../../orders/answers.ts'
import { leastUseful } from '../../orders/card-order.ts'
import { listResponses } from '../../rules/crises/choices.ts'
import { isAnswer, termsOf } from '../../rules/crises/terms.ts'
import { crisisIcon, phaseEntry } from '../entries.ts'
import { timesUnits } from '../moves/answer-crisis.ts'
import { oddsOf, warAtHand } from '../previews/odds.ts'
import { orderToKeep } from '../previews/preview.ts'
import { crisisPrompt } from '../prompts/crisis.ts'
import { whyNot } from '../prompts/fields.ts'
import { discardPrompt } from '../prompts/policy.ts'
import { cardTarget } from '../targets.ts'
import { effectsText, fewCardNames } from '../words.ts'
import { BY_ORDER, optionFor, type Answer, type Face, type Form } from './form.ts'
import { Forecast } from './forecast.ts'
import { budget } from './totals.ts'

/** For a crisis with no choice made: the first of these that is open. None has a price. */
const UNSPENDING: CrisisAction['type'][] = ['ignore', 'suppress', 'apologise', 'diplomacy', 'war']

/** The Crisis and End phases. Null if they ask nothing that is known yet. */
export function desk(form: Form, view: ActorView): Face | null {
  const before = { ...activePlayer(form.view) }
  const forecast = new Forecast(view)
  const rows: Row[] = []
  for (let { decision } = form.view; decision; { decision } = form.view) {
    if ('card' in decision) rows.push(crisisRow(form, decision, forecast))
    else if (decision.kind === 'discard') rows.push(discardRow(form, decision.count))
    else throw new RangeError(`The desk has no row for ${decision.kind}.`)
  }
  const [top] = rows
  if (!top) return null
  const open = rows.filter(({ chosen }) => chosen === null)
  if (open.length > 0) form.warnings.unshift(unchosenWarning(open))
  const rolled = rows.filter(({ odds }) => odds).length
  return {
    kind: 'desk',
    title: 'Crisis desk',
    entry: phaseEntry('crisis'),
    layout: 'desk',
    notes:
      before.flips > 0
        ? ['You have a new crisis still to turn up. The desk comes back to you when you have seen it.']
        : [],
    sections: [{ rows }],
    totals: budget(before, forecast.after(form.view)),
    handNote: handNote(form),
    confirm: confirmation(rows.length, rolled),
    alone: rows.length > 1 && top.odds && top.note !== BY_ORDER ? 'Roll the top row alone' : undefined,
  }
}

/** A quirk is on no desk, but the agenda that follows it leaves no room for the log. */
export function rowOf(event: Event): RowName | null {
  const isOnCrisis = event.type === 'roll' && event.source !== 'development'
  if (
    !isOnCrisis &&
    event.type !== 'respond' &&
    event.type !== 'shorten' &&
    event.type !== 'close' &&
    event.type !== 'toll'
  )
    return null
  const { seat, card } = event
  if (card !== null) return { seat, title: crisisCard(card).name, icon: crisisIcon(card) }
  return event.type === 'roll' ? { seat, title: 'Quirk', icon: 'quirk' } : null
}

function confirmation(rows: number, rolled: number): string {
  if (rolled === 0) return 'Settle the desk'
  if (rows === 1) return 'Roll'
  return rolled === rows ? `Roll for ${rows === 2 ? 'both' : `all ${rows}`}` : 'Roll, and settle the rest'
}

function unchosenWarning(rows: Row[]): string {
  const [only] = rows
  return only && rows.length === 1
    ? `${only.title} has no choice yet. ${only.note ?? ''}`
    : `${rows.length} crises have no choice yet. Each takes the free answer that its row names.`
}

function handNote({ marks }: Form): string {
  return marks.length > 0
    ? `${counted(marks.length, 'marked card')} will go. Click to change.`
    : 'You keep all of these.'
}

function crisisRow(form: Form, decision: CrisisDecision, forecast: Forecast): Row {
  const { view } = form
  const question = form.question ?? ''
  const { title, subtitle = '', icon, entry, options } = crisisPrompt(view, decision, form.drafting.audience)
  const legal: CrisisAction[] = []
  listResponses(view, legal, decision)
  const own = form.drafted(question).find((action) => isAnswer(decision, action))
  const given = form.given(own) ?? startingAnswer(form, decision, legal)
  const shown = given && isAnswer(decision, given.action) ? given.action : null
  const refusal = shown ? whyNot(view, shown) : undefined
  const fallback =
    UNSPENDING.flatMap((type) => legal.filter((each) => each.type === type))[0] ?? plainest(view, options)
  const action = shown && !refusal ? shown : fallback
  const row: Row = {
    question,
    place: 0,
    look: 'case',
    title,
    icon,
    entry,
    gist: [subtitle, ...gistOf(view, decision, action, shown === action)],
    options: options.map((each) => ({
      ...each,
      odds: isAnswer(decision, each.action) ? oddsFor(view, decision, each.action) : undefined,
    })),
    chosen: shown && optionFor(options, shown),
    action: shown,
    note:
      noteOn(given, legal.length) ??
      (given ? undefined : `Unless you choose: ${plainName(form, decision, fallback)}.`),
    odds: oddsFor(view, decision, action),
    refusal,
    keep: given?.from === 'order' || shown !== action ? undefined : orderToKeep(view, action),
  }
  if (own) form.keep(question, own)
  if (shown && refusal && form.steps.length > 0) {
    form.warnings.push(`${title}: ${refusal} The desk will stop there, unless the dice have mended that.`)
    form.chance(shown)
    return row
  }
  if (refusal)
    form.warnings.push(`${title}: ${refusal} You take ${plainName(form, decision, fallback)} instead.`)
  if ('cards' in action)
    for (const card of action.cards)
      form.marks.push({ target: cardTarget(card), label: `For ${title}`, icon })
  forecast.add(view, decision, action)
  form.take(given && !refusal ? given : { action, from: 'sheet' })
  return row
}

/** A fifth war has no free answer but to give it away, and goes where its option starts. */
function plainest(view: ActorView, options: Row['options']): CrisisAction {
  const { decision } = view
  const action = options.find(({ refusal }) => !refusal)?.action
  if (action && decision && 'card' in decision && isAnswer(decision, action)) return action
  throw new RangeError('A crisis has no legal answer.')
}

/** The only answer that there is, or else last turn's while it is still open. */
function startingAnswer(
  { view, drafting }: Form,
  decision: CrisisDecision,
  legal: CrisisAction[],
): Answer | null {
  const [only] = legal
  if (only && legal.length === 1) return { action: only, from: 'sheet' }
  const last = drafting
    .lastRound()
    .findLast((event) => event.type === 'respond' && event.seat === view.seat && event.card === decision.card)
  if (last?.type !== 'respond' || 'target' in last.action || !isOld(decision, drafting)) return null
  const action = answer(view, decision, last.action.type, sizeOf(last.action))
  return action && !whyNot(view, action) ? { action, from: 'sheet' } : null
}

/** A card that closed last turn may have been shuffled back, and be new again. */
function isOld({ card }: CrisisDecision, drafting: Form['drafting']): boolean {
  return !drafting.lastRound().some((event) => event.type === 'close' && event.card === card)
}

function noteOn(given: Answer | null, ways: number): string | undefined {
  if (given?.from === 'order') return BY_ORDER
  if (given?.from !== 'sheet') return undefined
  return ways === 1 ? 'Your only choice' : 'As last turn'
}

/** Such as "“Ignore” (−1 PP)". */
function plainName({ view, drafting }: Form, decision: CrisisDecision, action: CrisisAction): string {
  const { name, effects = [] } = termsOf(view, decision, action).response
  const taker = 'target' in action ? ` to ${at(drafting.audience.names, action.target)}` : ''
  return `“${name}”${taker}${effects.length > 0 ? ` (${effectsText(effects)})` : ''}`
}

function oddsFor(view: ActorView, decision: CrisisDecision, action: CrisisAction): Odds | undefined {
  const { response, rolls, modifiers } = termsOf(view, decision, action)
  return (
    response.table && oddsOf(view, { table: response.table, rolls, modifiers }, warAtHand(view, decision))
  )
}

/** The price of a choice that has been made, and its chance of the best result. */
function gistOf(
  view: ActorView,
  decision: CrisisDecision,
  action: CrisisAction,
  isChosen: boolean,
): Sentence {
  if (!isChosen) return []
  const terms = termsOf(view, decision, action)
  const { response, costs, rolls } = terms
  const parts: Sentence[] = costs.map((cost) => [{ kind: 'change', text: `−${costText(cost)}`, tone: 'bad' }])
  if ('cards' in action) parts.push([{ kind: 'change', text: fewCardNames(action.cards), tone: 'bad' }])
  const effects = timesUnits(terms)
  if (effects.length > 0) parts.push([effectsText(effects, warAtHand(view, decision))])
  const odds = oddsFor(view, decision, action)
  const [best] = odds?.outcomes ?? []
  if (odds && best && response.table && TABLES[response.table].rows.every(({ name }) => name)) {
    const text = `${(100 * best.faces) / odds.sides}%`
    parts.push([{ kind: 'change', text, tone: 'good' }, ` ${best.name.toLowerCase()}`])
  } else if (odds) parts.push([counted(rolls, 'roll')])
  return parts.flatMap((part, index) => [index === 0 ? '. ' : ', ', ...part])
}

/** The player's picks stand as far as they can, and the least useful cards make up the number. */
function discardRow(form: Form, count: number): Row {
  const { view } = form
  const { title, icon, entry, options } = discardPrompt(view, count)
  const given = form.given(form.drafted('discard').find(({ type }) => type === 'discard'))
  const wanted = given?.action.type === 'discard' ? given.action.cards : leastUseful(view, count)
  const picked = [...new Set(wanted)].filter((card) => view.hand.includes(card)).slice(-count)
  const added = leastUseful(
    view,
    count - picked.length,
    view.hand.filter((card) => !picked.includes(card)),
  )
  const action = { type: 'discard' as const, cards: [...picked, ...added] }
  const drafted = { ...action, cards: picked }
  if (given?.from === 'player') form.keep('discard', drafted)
  if (added.length > 0) form.warnings.push(`Unless you choose, ${fewCardNames(added)} will be discarded too.`)
  for (const card of action.cards)
    form.marks.push({ target: cardTarget(card), label: 'To be discarded', icon })
  const keep = given?.from === 'order' ? undefined : orderToKeep(view, action)
  form.take({ action, from: given?.from ?? 'sheet' })
  return {
    question: 'discard',
    place: 0,
    look: 'case',
    title,
    icon,
    entry,
    gist: [`You can keep ${HAND_LIMIT}. `, { kind: 'change', text: fewCardNames(action.cards), tone: 'bad' }],
    options,
    chosen: 'discard',
    action: drafted,
    note: given?.from === 'order' ? BY_ORDER : undefined,
    keep,
  }
}
