import { tradeLine } from '../log/trade-line.ts'
import type { Words } from './words.ts'

export const declineWords: Words<'decline', 'decline'> = {
  button: () => 'Decline the offer',
  lines: { decline: (event, audience) => tradeLine(event, audience, 'decline to trade with ') },
}
