import type { Sentence } from '../../../../engine/sentence.ts'
import type { Sheet, Totals } from '../../../../engine/sheet.ts'
import { listed } from '../../../../engine/words.ts'
import { crisisCard } from '../../content/crises.ts'
import { DECISION_LISTS } from '../../content/decision-lists.ts'
import { lowestScore, STAT_NAMES, TRAITS, type Stats, type Trait } from '../../content/stats.ts'
import { costText } from '../../content/text.ts'
import { activePlayer } from '../../model/queries.ts'
import type { OpenCrisis, War } from '../../model/state.ts'
import type { ActorView } from '../../model/view.ts'
import { amountLimit } from '../../rules/crises/terms.ts'
import { bindingRefusal } from '../../rules/crises/war.ts'
import { crisisIcon } from '../entries.ts'
import { worstLoss, type Spread } from './forecast.ts'

/** The agenda's: what the Prestige phase will pay. */
export function earnings(before: Stats, after: Stats): Totals {
  const lowest = lowestOf((trait) => after[trait])
  return {
    title: 'This turn earns',
    figure: { before: lowestScore(before), after: lowestScore(after), unit: 'PP' },
    gauges: TRAITS.map((trait) => ({
      ...gauge(trait, before),
      after: after[trait],
      marked: lowest.includes(trait),
    })),
    remark: [
      `Your lowest trait scores. ${lowest.length > 1 ? `${names(lowest)} tie for it` : `That is ${names(lowest)}`}.`,
    ],
  }
}

/** The desk's: one budget of traits for every crisis. */
export function budget(before: Stats, after: (trait: Trait) => Spread): Totals {
  const lowest = lowestOf((trait) => after(trait).likely)
  const fall = lowestScore(before) - Math.min(...TRAITS.map((trait) => after(trait).likely))
  const verdict = `${names(lowest)} ${lowest.length > 1 ? 'are' : 'is'} likely to be your lowest`
  const remark: Sentence =
    fall > 0
      ? [{ kind: 'change', text: `${verdict}, ${fall} under today’s.`, tone: 'bad' }]
      : [`${verdict}, and no lower than today’s.`]
  const gauges = TRAITS.map((trait) => {
    const { worst, likely, best } = after(trait)
    return { ...gauge(trait, before), after: likely, range: { worst, best }, marked: lowest.includes(trait) }
  })
  return { title: 'Where this leaves you', gauges, remark }
}

/** What the crises that are open now will ask for later this turn. */
export function crisesAhead(view: ActorView): Sheet['outlook'] {
  const open = [...activePlayer(view).crises, ...view.globals]
  const asking = open.filter(({ type }) => type !== 'disaster' || view.turn < view.lastTurn)
  const lines = asking.map((crisis) => ({
    icon: crisisIcon(crisis.card),
    label: crisisCard(crisis.card).name,
    value: priceOf(view, crisis),
  }))
  return lines.length > 0 ? { title: 'Then your crises will ask for', lines } : undefined
}

/** The price of the first answer on its list, which is the one that meets the crisis. */
function priceOf(view: ActorView, crisis: OpenCrisis): string {
  if (crisis.type === 'war') return riskOf(view, crisis)
  const { type, card } = crisis
  const [response] = DECISION_LISTS[type]
  const [cost] = response?.costs ?? []
  if (!response || !cost) return '1 card or more'
  if (response.upTo)
    return `up to ${costText({ ...cost, amount: amountLimit(view, { kind: type, card }, response) })}`
  return `${costText(cost)}${response.boost ? ' or more' : ''}`
}

/** A war has no price, but each table that it leaves open has its losses. */
function riskOf(view: ActorView, war: War): string {
  const tables = DECISION_LISTS.war.flatMap(({ type, table }) =>
    table && !bindingRefusal(war, type) ? [table] : [],
  )
  const losses = TRAITS.map((trait) => ({
    stat: trait,
    amount: Math.max(...tables.map((table) => worstLoss(table, { view, card: war.card, trait }))),
  }))
  return `up to ${losses
    .filter(({ amount }) => amount > 0)
    .map(costText)
    .join(', ')}`
}

function gauge(trait: Trait, before: Stats) {
  return { icon: trait, label: STAT_NAMES[trait].short, before: before[trait] }
}

function lowestOf(score: (trait: Trait) => number): Trait[] {
  const least = Math.min(...TRAITS.map(score))
  return TRAITS.filter((trait) => score(trait) === least)
}

function names(traits: Trait[]): string {
  return listed(traits.map((trait) => STAT_NAMES[trait].short))
}
