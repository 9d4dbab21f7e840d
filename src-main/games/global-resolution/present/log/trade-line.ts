import type { Seat } from '../../../../engine/game.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { LogLine, Sentence } from '../../../../engine/sentence.ts'
import { does, player } from './narrator.ts'

/** One party does something to the other, as in "offers Japan". Only their own copies of an event carry its cards. */
export function tradeLine(
  { seat, rival }: { seat: Seat; rival: Seat },
  audience: Audience,
  phrase: string,
  details: Sentence = [],
): LogLine {
  const sentence = [...does(seat, phrase, audience), player(rival, audience), ...details, '.']
  return { sentence, actor: seat, touches: [], weight: 'routine', icon: 'trade' }
}
