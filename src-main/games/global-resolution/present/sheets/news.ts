import { at } from '../../../../engine/lists.ts'
import type { Happening } from '../../../../engine/plan.ts'
import { listed } from '../../../../engine/words.ts'
import { crisisCard } from '../../content/crises.ts'
import { developmentCard } from '../../content/developments.ts'
import { lowestScore, TRAITS } from '../../content/stats.ts'
import { cardNames, changeText } from '../../content/text.ts'
import type { Event, EventOf } from '../../model/events.ts'
import type { Types } from '../../rules/types.ts'

/** Why a plan stops: the latest thing that the viewer has learnt which could change it. */
export function news(happening: Happening<Types>): string | null {
  return happening.events.map((event) => newsIn(event, happening)).findLast(Boolean) ?? null
}

function newsIn(event: Event, happening: Happening<Types>): string | null {
  const { viewer, names } = happening.audience
  if (!('seat' in event)) return null
  const isOwn = event.seat === viewer
  const actor = at(names, event.seat)
  switch (event.type) {
    case 'draw':
      return isOwn && event.secret ? `You drew ${cardNames(event.secret.cards)}.` : null
    case 'look':
      return isOwn && event.secret && event.count > 0
        ? `You have seen the next crises: ${listed(event.secret.cards.map((card) => crisisCard(card).name))}.`
        : null
    case 'flip':
      return isOwn ? `You turned up ${crisisCard(event.card).name}.` : null
    case 'respond':
      return 'target' in event.action && event.action.target === viewer
        ? `${actor} gave you the war ${crisisCard(event.card).name}.`
        : null
    case 'trade':
      if (isOwn) return `You traded with ${at(names, event.rival)}.`
      return event.rival === viewer ? `You traded with ${actor}.` : null
    case 'offer':
      return event.rival === viewer ? `${actor} made you an offer.` : null
    case 'decline':
      return event.rival === viewer ? `${actor} declined your offer.` : null
    case 'withdraw':
      if (isOwn) return 'You called off the trade.'
      return event.rival === viewer ? `${actor} called off the trade.` : null
    case 'play':
      return isOwn ? null : changeToLowest(event, happening)
    default:
      return null
  }
}

/** A change to a trait that was the lowest, or that now is. */
function changeToLowest(
  { seat, card, changes }: EventOf<'play'>,
  { before, audience }: Happening<Types>,
): string | null {
  const { viewer, names } = audience
  if (viewer === 'spectator') return null
  const lowest = lowestScore(at(before.players, viewer))
  const change = changes.find(
    ({ seat: whose, stat, by, to }) =>
      whose === viewer && TRAITS.some((trait) => trait === stat) && (to - by === lowest || to < lowest),
  )
  if (!change) return null
  return `${at(names, seat)} played ${developmentCard(card).name}: ${changeText(change.by, change.stat)} to your lowest trait.`
}
