import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { Audience } from '../../../engine/presenter.ts'
import type { Piece, Sentence, Tone } from '../../../engine/sentence.ts'
import { counted } from '../../../engine/words.ts'
import { AVERAGE_CARD, cardName, type Card } from '../content/assets.ts'
import type { Company } from '../content/companies.ts'
import { money } from '../content/figures.ts'
import { INDUSTRIES, regionName } from '../content/regions.ts'
import { cardKey, companyEntry } from './keys.ts'
import type { PublicScene } from './scene.ts'

export function signed(amount: number): string {
  return amount > 0 ? `+${money(amount)}` : money(amount)
}

export function between(low: number, high: number): string {
  return low === high ? money(low) : `${money(low)} to ${money(high)}`
}

export function companyLine({ industry, region, value }: Company): string {
  return `${at(INDUSTRIES, industry)} · ${regionName(region)} · value ${money(value)}`
}

export function nameOf({ viewer, names }: Audience, seat: Seat): string {
  return seat === viewer ? 'You' : at(names, seat)
}

export function called(audience: Audience, seat: Seat): string {
  return seat === audience.viewer ? 'you' : nameOf(audience, seat)
}

/** The player at the start of a sentence. */
export function subject(audience: Audience, seat: Seat): Piece {
  return { kind: 'player', seat, text: nameOf(audience, seat) }
}

/** The player anywhere else in a sentence. */
export function object(audience: Audience, seat: Seat): Piece {
  return { kind: 'player', seat, text: called(audience, seat) }
}

/** A note on where each rival stands, such as "Sam passed · Ada may bid". */
export function eachRival(
  { view, audience, seat }: PublicScene,
  standing: (rival: Seat) => Sentence,
): Sentence {
  return [...view.players.keys()]
    .filter((rival) => rival !== seat)
    .flatMap((rival, index) => say`${index > 0 ? ' · ' : ''}${subject(audience, rival)} ${standing(rival)}`)
}

export function term(text: string, entry: string): Piece {
  return { kind: 'term', text, entry }
}

export function companyTerm({ id, name }: Company): Piece {
  return term(name, companyEntry(id))
}

export function cardTerm(card: Card): Piece {
  return term(cardName(card), cardKey(card))
}

export function figure(amount: number, tone: Tone = 'neutral'): Piece {
  return { kind: 'change', text: money(amount), tone }
}

/** Builds a sentence from a template. Its text stays text, and its other parts stay pieces. */
export function say(text: TemplateStringsArray, ...parts: (Piece | Sentence)[]): Sentence {
  return text.flatMap((words, index) => [words, parts[index] ?? []].flat()).filter((piece) => piece !== '')
}

/** In place of a draw that the game's end will forestall. */
export const NO_MORE_TURNS = 'no more turns'

export function aboutCards(cards: number): string {
  if (cards === 0) return 'no cards'
  return `${counted(cards, 'card')}, about ${money(Math.round(cards * AVERAGE_CARD))}`
}
