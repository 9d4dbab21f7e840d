import type { Seat } from '../../../../engine/game.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import { listedPieces, type LogLine, type Piece, type Sentence } from '../../../../engine/sentence.ts'
import type { CompanyId } from '../../content/companies.ts'
import type { Event, EventOf } from '../../model/events.ts'
import type { Payment } from '../../model/payment.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'
import type { Table } from '../../model/state.ts'
import { cardTerm, companyTerm, figure, say, subject } from '../words.ts'

/** The log's words for one reader. */
export interface Voice {
  ruleset: Ruleset
  audience: Audience
  /** The table before the move that is being told, where that is known. */
  before: Table | null
  /** "You pay", or "Sam pays". */
  does: (seat: Seat, verb: string) => Sentence
  company: (id: CompanyId) => Piece
}

export type Line = Partial<Omit<LogLine, 'sentence'>> & Pick<LogLine, 'sentence'>

const IRREGULAR: Record<string, string> = { go: 'goes', pass: 'passes' }

export function voiceOf(ruleset: Ruleset, audience: Audience, before: Table | null = null): Voice {
  return {
    ruleset,
    audience,
    before,
    does: (seat, verb) => say`${subject(audience, seat)} ${conjugate(audience, seat, verb)}`,
    company: (id) => companyTerm(companyOf(ruleset, id)),
  }
}

export function conjugate({ viewer }: Audience, seat: Seat, verb: string): string {
  return seat === viewer ? verb : (IRREGULAR[verb] ?? `${verb}s`)
}

export function notable(icon: string, sentence: Sentence, touches: Seat[] = []): Line {
  return { sentence, icon, weight: 'notable', ...(touches.length > 0 && { touches }) }
}

export function terms({ spent, borrowed }: Payment): Sentence {
  const using = spent.length > 0 ? say`, using ${listedPieces(spent.map(cardTerm))}` : []
  if (borrowed === 0) return using
  return say`${using}${spent.length > 0 ? ' and' : ','} borrowing ${figure(borrowed, 'bad')}`
}

export function cost(payment: Payment): Sentence {
  return say`for ${figure(payment.price)}${terms(payment)}`
}

/** The log's words for each of some events. Null leaves one out. */
export type Lines<Type extends Event['type']> = {
  [Each in Type]: (voice: Voice, event: EventOf<Each>) => Line | null
}
