import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import { listedPieces, type LogLine, type Piece, type Sentence } from '../../../../engine/sentence.ts'
import { crisisCard, type CrisisId } from '../../content/crises.ts'
import { developmentCard, type DevelopmentId } from '../../content/developments.ts'
import { crisisEntry, developmentEntry } from '../entries.ts'

/** A player as the object of a sentence. */
export function player(seat: Seat, { viewer, names }: Audience): Piece {
  return { kind: 'player', seat, text: seat === viewer ? 'you' : at(names, seat) }
}

/** Opens a sentence. `phrase` starts with a verb as it follows "you", such as "turn up". */
export function does(seat: Seat, phrase: string, audience: Audience): Sentence {
  if (seat === audience.viewer) return [{ kind: 'player', seat, text: 'You' }, ` ${phrase}`]
  return [player(seat, audience), ` ${phrase.replace(/^\w+/, thirdPerson)}`]
}

export function crisisTerm(card: CrisisId): Piece {
  return { kind: 'term', text: crisisCard(card).name, entry: crisisEntry(card) }
}

export function developmentTerm(card: DevelopmentId): Piece {
  return { kind: 'term', text: developmentCard(card).name, entry: developmentEntry(card) }
}

export function developmentTerms(cards: readonly DevelopmentId[]): Sentence {
  return cards.length === 0 ? ['nothing'] : listedPieces(cards.map(developmentTerm))
}

export function joined(clauses: readonly Sentence[], separator: string): Sentence {
  return clauses
    .filter((clause) => clause.length > 0)
    .flatMap((clause, index) => (index === 0 ? clause : [separator, ...clause]))
}

/** Closes a sentence whose figure came from these dice. */
export function asRolled(faces: readonly number[], adjustment = ''): Sentence {
  return [': ', ...sixSided(faces).slice(0, -1), `${adjustment}.`]
}

export function sixSided(faces: readonly number[]): Sentence {
  return faces.flatMap((face): Sentence => [{ kind: 'die', sides: 6, face }, ' '])
}

function thirdPerson(verb: string): string {
  if (/(ss|sh|ch|o)$/.test(verb)) return `${verb}es`
  return /[^aeiou]y$/.test(verb) ? `${verb.slice(0, -1)}ies` : `${verb}s`
}

export function routine(actor: Seat, icon: string, sentence: Sentence): LogLine {
  return { sentence, actor, weight: 'routine', icon }
}
