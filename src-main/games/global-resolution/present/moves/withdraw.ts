import { tradeLine } from '../log/trade-line.ts'
import type { Words } from './words.ts'

export const withdrawWords: Words<'withdraw', 'withdraw'> = {
  button: () => 'Withdraw the offer',
  lines: { withdraw: (event, audience) => tradeLine(event, audience, 'call off the trade with ') },
}
