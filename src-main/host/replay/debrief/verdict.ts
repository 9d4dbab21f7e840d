import type { Result, Seat } from '../../../engine/game.ts'
import { at, best, sum } from '../../../engine/lists.ts'
import type { GameInfo } from '../../../engine/module.ts'
import { inScore } from '../../../engine/words.ts'
import type { DecisionReport, MarginPart, Split } from '../../messages/debrief.ts'

export interface Ending {
  info: GameInfo
  result: Result
  seat: Seat
  rival: Seat
  rivalName: string
  margin: number
}

/** Who won, and by how much. A higher score can still lose, to debt or by conceding. */
export function outcomeIn({ info, result, seat, rival, rivalName, margin }: Ending): string {
  const by = inScore(info.score, Math.abs(margin))
  const lead = at(result.places, rival) - at(result.places, seat)
  if (lead === 0) return `You tied with ${rivalName}.`
  if (margin === 0) return `You ${lead > 0 ? 'beat' : 'lost to'} ${rivalName} on level scores.`
  if (lead > 0)
    return margin > 0 ? `You beat ${rivalName} by ${by}.` : `You beat ${rivalName} from ${by} behind.`
  return margin < 0 ? `You lost to ${rivalName} by ${by}.` : `You lost to ${rivalName}, though ${by} ahead.`
}

/** The part that did most to bring that about, and a line on what to take from it. */
export function causeIn(
  ending: Ending,
  { parts }: Split,
  decisions: DecisionReport,
  isWellPlayed: boolean,
): { cause: string; summary: string } {
  const { result, seat, rivalName, margin } = ending
  const hasWon = result.winners.includes(seat)
  const summary = summaryOf(ending, decisions, isWellPlayed)
  if (margin === 0 || hasWon !== margin > 0) return { cause: '', summary }
  const own = sum(parts.filter(isOwn).map(({ amount }) => amount))
  const sign = Math.sign(margin)
  // A rival's slips won the game only by as much as they outweigh the winner's own.
  const weightOf = (part: MarginPart) =>
    isOwn(part) ? own : part.amount + (hasWon && part.kind === 'rival' ? Math.min(0, own) : 0)
  const leading = best(
    parts.toSorted((one, other) => sign * (other.amount - one.amount)),
    (part) => sign * weightOf(part),
  )
  const causes: Record<MarginPart['kind'], [lost: string, won: string]> = {
    start: ['The start counted most against you.', 'The start did most of it.'],
    luck: ['The cards and dice cost you most.', 'The cards and dice did most of it.'],
    decisions: ['Your decisions cost more than the dice.', 'Your decisions did most of it.'],
    orders: ['Your standing orders cost more than the dice.', 'Your standing orders did most of it.'],
    standIn: ['Your stand-in cost you most.', 'Your stand-in did most of it.'],
    rival: [`${rivalName} outplayed you.`, `${rivalName}’s slips did most of it.`],
    remainder: ['No one cause stands out.', 'No one cause stands out.'],
  }
  // No cause is named that is smaller than what the figures cannot place.
  const isInDoubt = parts.some(
    ({ kind, amount }) => kind === 'remainder' && Math.abs(amount) > Math.abs(weightOf(leading)),
  )
  return { cause: causes[isInDoubt ? 'remainder' : leading.kind][hasWon ? 1 : 0], summary }
}

function isOwn({ kind }: MarginPart): boolean {
  return kind === 'decisions' || kind === 'orders'
}

function summaryOf(
  { info, margin }: Ending,
  { judged, cost, habits }: DecisionReport,
  isWellPlayed: boolean,
): string {
  if (judged === 0) return 'There are no decisions of yours to judge in this game.'
  if (isWellPlayed)
    return margin < 0
      ? 'You played well: your choices kept close to Hard’s.'
      : 'Well played: your choices kept close to Hard’s.'
  const given = `Your choices gave up about ${inScore(info.score, cost)}${margin < 0 && cost > -margin ? ', more than you lost by' : ''}.`
  return 2 * (habits[0]?.cost ?? 0) > cost ? `${given} Most of that came from one habit.` : given
}
