import { cardNames } from '../content/text.ts'
import type { ActorView } from '../model/view.ts'
import { soundMove, type Advice } from './advice.ts'

export function onAnswer(view: ActorView): Advice {
  const action = soundMove(view)
  const cards = action.type === 'answer' ? action.cards : null
  const reply = cards
    ? `This one looks worth having, so answer with ${cardNames(cards)}.`
    : 'No swap here looks worth it, so decline: it costs nothing.'
  return {
    title: 'An offer',
    text: `Your rival offers ${cardNames(view.trade?.offered ?? [])}. A good trade brings you cards for your weak traits. ${reply}`,
    action,
  }
}

export function onConfirmation(view: ActorView): Advice {
  const { offered = [], returned = [] } = view.trade ?? {}
  const action = soundMove(view)
  const verdict =
    action.type === 'confirm'
      ? 'That looks good for you, so make the trade.'
      : 'That does too little for you, so withdraw and keep your cards.'
  return {
    title: 'You have the last word',
    text: `You would give ${cardNames(offered)} for ${cardNames(returned)}. ${verdict}`,
    action,
  }
}
