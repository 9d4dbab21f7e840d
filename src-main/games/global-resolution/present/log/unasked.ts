import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { Moment } from '../../../../engine/presenter.ts'
import { CONVERSION } from '../../content/limits.ts'
import { TRAITS } from '../../content/stats.ts'
import type { Event, EventOf } from '../../model/events.ts'
import type { View } from '../../model/view.ts'
import type { Types } from '../../rules/types.ts'
import type { Changing } from './changes.ts'
import { isToldByItsRoll } from '../moves/answer-crisis.ts'

const NO_CHOICE = 'You had no other choice.'

/** Why the rules moved for the reader, or will pass them over, at this event. */
export function unasked(event: Event, moment: Moment<Types>, reader: Seat): string | null {
  const { move, before, events, index } = moment
  if (event.type === 'trade') return before && emptiedByTrade(event, before, reader)
  if (!('seat' in event) || event.seat !== reader) return null
  switch (event.type) {
    case 'respond':
      return event.forced ? NO_CHOICE : null
    case 'roll': {
      const previous = events[index - 1]
      return previous?.type === 'respond' && previous.forced && isToldByItsRoll(previous) ? NO_CHOICE : null
    }
    case 'discard':
      return index === 0 && move?.type === 'discard' ? null : 'You held no other card.'
    case 'grow':
      return before && tooLowToConvert(event, before)
    case 'play':
      return before && emptiedByPlay(event, before, events.slice(index + 1))
    default:
      return null
  }
}

function tooLowToConvert({ seat, changes }: Changing, before: View): string | null {
  const scores = [...TRAITS.map((trait) => at(before.players, seat)[trait]), ...changes.map(({ to }) => to)]
  return Math.max(...scores) < CONVERSION.spends ? 'No trait is high enough to convert.' : null
}

function emptiedByTrade(
  { seat, rival, gave, got }: EventOf<'trade'>,
  { hand }: View,
  reader: Seat,
): string | null {
  if (reader !== seat && reader !== rival) return null
  const left = hand.length + (reader === seat ? got - gave : gave - got)
  return left === 0 ? 'That leaves you no card to offer or play.' : null
}

function emptiedByPlay(
  { seat, discard }: EventOf<'play'>,
  before: View,
  later: readonly Event[],
): string | null {
  const left = before.hand.length - (discard === null ? 1 : 2)
  const isCutShort = left === 0 && at(before.players, seat).plays > 1 && later[0]?.type !== 'draw'
  return isCutShort ? 'You have no card left to play.' : null
}
