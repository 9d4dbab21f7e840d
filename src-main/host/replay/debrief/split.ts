import type { Result, Seat } from '../../../engine/game.ts'
import { at, best, range, sum } from '../../../engine/lists.ts'
import type { MarginPart, Split } from '../../messages/debrief.ts'

/** A remainder is large from this share of all the other parts. */
const largeShare = 0.1

/** The winner, or for a winner the runner-up. */
export function rivalOf({ places }: Result, seat: Seat): Seat {
  const others = range(places.length).filter((other) => other !== seat)
  return best(others, (other) => -at(places, other))
}

/** Each is what it added to the margin. Null leaves out a part that the game did not have. */
export type Shares = Record<Exclude<MarginPart['kind'], 'remainder'>, number | null>

export function splitOf(margin: number, shares: Shares, rival: string): Split {
  const words: Record<keyof Shares, [string, string]> = {
    start: ['The start', `Your deal against ${rival}’s`],
    luck: ['Luck', 'Your cards and dice, less theirs'],
    decisions: ['Your decisions', 'Against Hard’s choices'],
    orders: ['Your standing orders', 'The moves that they made'],
    standIn: ['Your stand-in', 'The bot that played for you'],
    rival: [
      `${rival}’s decisions`,
      Number(shares.rival) < 0 ? 'Better than Hard’s first thoughts' : 'What they let slip',
    ],
  }
  const parts = (Object.keys(words) as (keyof Shares)[]).flatMap((kind): MarginPart[] => {
    const [share, [label, note]] = [shares[kind], words[kind]]
    return share === null ? [] : [{ kind, label, note, amount: Math.round(share) || 0 }]
  })
  const amounts = parts.map(({ amount }) => amount)
  const amount = margin - sum(amounts)
  if (Math.abs(amount) <= largeShare * sum(amounts.map(Math.abs))) return { parts, leftOver: amount }
  const note = 'What these figures cannot place'
  return { parts: [...parts, { kind: 'remainder', label: 'Unexplained', note, amount }], leftOver: 0 }
}
