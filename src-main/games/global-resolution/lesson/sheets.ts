import type { SheetTip } from '../../../engine/lesson.ts'
import { listed } from '../../../engine/words.ts'
import { CARDS_DRAWN } from '../content/limits.ts'
import { lowestScore, STAT_NAMES } from '../content/stats.ts'
import { cardNames } from '../content/text.ts'
import type { ActorView } from '../model/view.ts'
import { fillSheet, questionOf, Rehearsal, sheetKindOf } from '../orders/plan.ts'
import type { Action } from '../rules/moves/index.ts'
import { learnerIn, soundMove, type Advice } from './advice.ts'
import { score } from './standings.ts'

/** The guide's word on a whole sheet, which it fills in with its advice on each question. */
export function onSheet(
  view: ActorView,
  advise: (view: ActorView) => Advice,
): Omit<SheetTip, 'step' | 'steps'> {
  const { title, text } = advise(view)
  if (questionOf(view) === null) return { title, text }
  const plan = fillSheet(view, (there) => advise(there).action ?? soundMove(there))
  if (sheetKindOf(view) === 'agenda')
    return {
      ...onAgenda(
        view,
        plan.map(({ action }) => action),
      ),
      plan,
    }
  const rest = plan.length > 1 ? ' The rows under it are filled in too, and one press settles them all.' : ''
  return { title, text: `${text}${rest}`, plan }
}

function onAgenda(view: ActorView, actions: readonly Action[]): Advice {
  const rehearsal = new Rehearsal(view)
  for (const action of actions) rehearsal.take(action)
  const [before, after] = [view, rehearsal.view].map((each) => lowestScore(learnerIn(each)))
  const cards = actions.flatMap((action) => (action.type === 'play' ? [action.card] : []))
  const parts = [
    ...actions.flatMap((action) =>
      action.type === 'grow' ? [`a free level of ${STAT_NAMES[action.trait].short}`] : [],
    ),
    ...(actions.some(({ type }) => type === 'convert') ? ['a conversion'] : []),
    ...(cards.length > 0 ? [`the ${cards.length > 1 ? 'cards' : 'card'} ${cardNames(cards)}`] : []),
  ]
  const effect =
    after === before
      ? `Your lowest trait stays at ${before}`
      : `That takes your lowest trait from ${before} to ${after}`
  const planned =
    parts.length > 0 ? `The guide has planned ${listed(parts)}. ${effect}.` : 'Nothing more is worth playing.'
  if (view.phase !== 'trade')
    return { title: 'The rest of your agenda', text: `${planned} Carry it out when you are ready.` }
  if (view.turn > 1) {
    return {
      title: 'Every turn goes the same way',
      text: `${score(view)}. ${planned} Click a card in your hand to take it out or put it in, and watch the totals move.`,
    }
  }
  return {
    title: 'Welcome',
    text:
      `You lead the United States, and the most prestige (PP) after ${view.lastTurn} turns wins. ` +
      `Each turn you draw ${CARDS_DRAWN} cards, and the lowest of your four traits is paid to you in PP. ` +
      `${planned} The gold button carries it out.`,
  }
}
