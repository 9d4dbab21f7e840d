import type { Option } from '../../../../engine/prompt.ts'
import type { Sentence } from '../../../../engine/sentence.ts'
import type { Row, Section } from '../../../../engine/sheet.ts'
import { counted } from '../../../../engine/words.ts'
import { developmentCard } from '../../content/developments.ts'
import { lookAhead } from '../../content/effects.ts'
import { CONVERSION } from '../../content/limits.ts'
import { STAT_NAMES, TRAITS } from '../../content/stats.ts'
import { changeText, developmentPhrases, effectText } from '../../content/text.ts'
import { activePlayer } from '../../model/queries.ts'
import type { ActorView } from '../../model/view.ts'
import { lowestTrait, othersThan } from '../../orders/lowest-trait.ts'
import type { Action } from '../../rules/moves/index.ts'
import type { PlayAction } from '../../rules/moves/play.ts'
import { developmentEntry, phaseEntry } from '../entries.ts'
import { wordsFor } from '../moves/index.ts'
import { orderToKeep } from '../previews/preview.ts'
import { option, whyNot } from '../prompts/fields.ts'
import { playOption } from '../prompts/policy.ts'
import { offerPrompt } from '../prompts/trade.ts'
import { cardTarget, traitTarget } from '../targets.ts'
import { fewCardNames, lookText } from '../words.ts'
import { BY_ORDER, optionFor, type Answer, type Face, type Form } from './form.ts'
import { crisesAhead, earnings } from './totals.ts'

const PASS: Answer = { action: { type: 'pass' }, from: 'sheet' }
const WAIT = { question: 'policy', label: 'Hold my cards until earlier ranks have played' }

/** Trade, Growth and Policy. */
export function agenda(form: Form): Face {
  const before = { ...activePlayer(form.view) }
  const playsAfterOthers = form.view.seat > 0 && form.view.phase !== 'policy'
  const rows = [...tradeRow(form), ...levelRow(form), ...conversionRows(form)]
  const cards = cardSection(form)
  const { view, steps, drafting } = form
  const offer = steps.find(({ action }) => action.type === 'offer')?.action
  return {
    kind: 'agenda',
    title: `Agenda for turn ${view.turn}`,
    entry: phaseEntry('policy'),
    layout: 'list',
    notes: [],
    sections: [{ rows }, cards],
    totals: earnings(before, activePlayer(view)),
    outlook: crisesAhead(view),
    handNote: offer ? 'Click the cards to offer.' : 'Click to plan a card. Drag to change the order.',
    confirm: offer ? wordsFor(offer).button(offer, { view, ...drafting }) : 'Carry out the agenda',
    ...(playsAfterOthers && { wait: WAIT }),
  }
}

/** A row with one line of options. An answer that is refused gives way to `usual`. */
function choiceRow(
  form: Form,
  row: Pick<Row, 'question' | 'look' | 'title' | 'options'>,
  own: Action | undefined,
  usual: Answer,
): Row {
  const { view } = form
  const place = form.draft.filter(({ question }) => question === row.question).length
  const answer = form.given(own) ?? usual
  const { action, from } = answer
  const refusal = whyNot(view, action)
  const keep = refusal || from === 'order' ? undefined : orderToKeep(view, action)
  if (own) form.keep(row.question, own)
  if (refusal) form.warnings.push(`${row.title} is left out. ${refusal}`)
  form.take(refusal ? usual : answer)
  const note = from === 'order' ? BY_ORDER : undefined
  return { ...row, place, gist: [], chosen: optionFor(row.options, action), action, note, refusal, keep }
}

function tradeRow(form: Form): Row[] {
  if (form.question !== 'offer') return []
  const options = offerPrompt(form.view, form.drafting.audience).options.map((each) =>
    each.id === 'pass' ? { ...each, label: 'No offer' } : { ...each, icon: 'trade' },
  )
  const [own] = form.drafted('offer')
  const row = choiceRow(form, { question: 'offer', look: 'buttons', title: 'Trade', options }, own, PASS)
  if (own?.type !== 'offer' || row.refusal) return [{ ...row, entry: phaseEntry('trade') }]
  for (const card of own.cards) form.marks.push({ target: cardTarget(card), label: 'Offered', icon: 'trade' })
  const note = `You offer ${fewCardNames(own.cards)}. The rest of the agenda comes back to you after the answer.`
  return [{ ...row, entry: phaseEntry('trade'), note }]
}

function levelRow(form: Form): Row[] {
  if (form.question !== 'grow') return []
  const { view } = form
  const options = TRAITS.map((trait) =>
    option(
      view,
      { type: 'grow', trait },
      { id: trait, label: STAT_NAMES[trait].short, icon: trait, target: traitTarget(trait) },
    ),
  )
  const usual: Answer = { action: { type: 'grow', trait: lowestTrait(activePlayer(view)) }, from: 'sheet' }
  const row = { question: 'grow', look: 'buttons', title: 'Free level', options } as const
  return [{ ...choiceRow(form, row, form.drafted('grow')[0], usual), entry: phaseEntry('growth') }]
}

/** One row, and one more after each conversion where the rules allow another. */
function conversionRows(form: Form): Row[] {
  const drafted = form.drafted('convert').filter(({ type }) => type === 'convert')
  const rows: Row[] = []
  while (form.question === 'convert') {
    const title = rows.length === 0 ? 'Convert' : 'And convert'
    const row = { question: 'convert', look: 'menu', title, options: conversions(form.view) } as const
    rows.push({ ...choiceRow(form, row, drafted[rows.length], PASS), entry: phaseEntry('growth') })
  }
  return rows
}

function conversions(view: ActorView): Option[] {
  const swaps = TRAITS.flatMap((from) =>
    othersThan(from).map((to) => {
      const label = `${changeText(-CONVERSION.spends, from)}, ${changeText(CONVERSION.gains, to)}`
      return option(view, { type: 'convert', from, to }, { id: `${from} ${to}`, label })
    }),
  )
  return [option(view, { type: 'pass' }, { label: 'Nothing' }), ...swaps]
}

function cardSection(form: Form): Section {
  const { hand } = form.view
  const cards = new Set(hand)
  const drafted = form
    .drafted('policy')
    .filter((action) => action.type === 'play' && cards.delete(action.card))
  const rows = drafted.flatMap((action, place) =>
    action.type === 'play' ? cardRow(form, action, place) : [],
  )
  const { view } = form
  const { plays } = activePlayer(view)
  const options = view.hand
    .filter((card) => cards.has(card))
    .map((card) => {
      const each = playOption(view, card, form.drafting.audience)
      return { ...each, refusal: plays === 0 ? 'You have no play left.' : each.refusal }
    })
  // After an offer the agenda comes back, so no play is lost yet.
  const isFinal = form.steps.every(({ action }) => action.type !== 'offer')
  if (isFinal && options.some(({ refusal }) => !refusal)) {
    form.warnings.push(`${counted(plays, 'card play')} ${plays === 1 ? 'is' : 'are'} still unused.`)
  }
  if (form.question === 'policy') form.take(PASS)
  const played = rows.filter(({ refusal }) => !refusal).length
  return {
    title: `Cards: ${played} of ${played + plays}`,
    rows,
    more: { question: 'policy', label: 'Add a card', options },
  }
}

function cardRow(form: Form, action: PlayAction, place: number): Row {
  const { view } = form
  const { card, discard } = action
  const { name } = developmentCard(card)
  const only = playOption(view, card, form.drafting.audience)
  const refusal = cardRefusal(form, action)
  form.keep('policy', action)
  form.marks.push({ target: cardTarget(card), label: `Card ${place + 1} of the agenda`, place: place + 1 })
  if (refusal) form.warnings.push(`${name} is left out. ${refusal}`)
  else {
    if (discard !== null)
      form.marks.push({ target: cardTarget(discard), label: `Discarded for ${name}`, icon: 'discard' })
    form.take({ action, from: 'player' })
  }
  return {
    question: 'policy',
    place,
    look: 'item',
    title: name,
    entry: developmentEntry(card),
    gist: effectsOf(view, action),
    options: [only],
    chosen: only.id,
    action,
    refusal,
  }
}

function cardRefusal({ view }: Form, action: PlayAction): string | undefined {
  if (!view.hand.includes(action.card)) return 'An earlier card discards it.'
  return activePlayer(view).plays === 0 ? 'You have no play left for it.' : whyNot(view, action)
}

/** A card's text, with the trait that was picked for it and as many crises as are left to see. */
function effectsOf(view: ActorView, { card, trait }: PlayAction): Sentence {
  const development = developmentCard(card)
  const effects = development.effects.map((effect) =>
    effect.type === 'chosenTrait' && trait ? { ...effect, among: [trait] } : effect,
  )
  const printedLook = effectText(lookAhead)
  const phrases = developmentPhrases({ ...development, effects }).map((text) =>
    text === printedLook ? lookText(view.crisisDeck.left) : text,
  )
  return phrases.flatMap((text, index): Sentence => [
    index > 0 ? ', ' : '',
    { kind: 'change', text, tone: /^(−|discard)/.test(text) ? 'bad' : 'good' },
  ])
}
