import { at, sum } from '../../../../engine/lists.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { LogLine, Piece, Sentence } from '../../../../engine/sentence.ts'
import { counted } from '../../../../engine/words.ts'
import { crisisCard, type CrisisId } from '../../content/crises.ts'
import type { TableId } from '../../content/table-id.ts'
import { TABLES } from '../../content/tables.ts'
import { effectText } from '../../content/text.ts'
import type { Event, EventOf } from '../../model/events.ts'
import { totalModifier } from '../../rules/crises/terms.ts'
import { crisisEntry, crisisIcon, developmentEntry, tableEntry } from '../entries.ts'
import { sequels, signed } from '../words.ts'
import { touchedBy, withChanges } from './changes.ts'
import { asRolled, crisisTerm, does, player } from './narrator.ts'

/** These cost nothing and roll once, so the roll's line tells the whole story. */
const FREE_ROLLS: Partial<Record<TableId, string>> = {
  war: 'fight ',
  diplomacy: 'try diplomacy in ',
  suppression: 'suppress ',
  coverUp: 'cover up ',
  trial: 'apologise for ',
}

export function rollLine(event: EventOf<'roll'>, audience: Audience): LogLine {
  const { seat, card, source, face, modifiers } = event
  const table = TABLES[event.table]
  const row = at(table.rows, event.row)
  const modifier = totalModifier(modifiers)
  const sentence: Sentence = [
    ...rollOpening(event, audience),
    ': ',
    { kind: 'die', sides: table.sides, face },
  ]
  if (modifier !== 0) sentence.push(` ${signed(modifier)},`)

  const name = source === 'quirk' ? row.name : row.name?.toLowerCase()
  const unscored = row.effects.filter(({ type }) => ['draw', 'extraPlay', 'extraCrisis'].includes(type))
  const follows = [...unscored.map(effectText), ...(row.next ? sequels(row) : [])]
  if (name) sentence.push(follows.length > 0 ? ` ${name} (${follows.join(', ')})` : ` ${name}`)
  sentence.push(...withChanges(event, audience, name ? ', ' : ' '))

  const notable = seat === audience.viewer || row.ends === true
  const icon = card === null ? 'quirk' : source === 'development' ? developmentEntry(card) : crisisIcon(card)
  return { sentence, actor: seat, touches: touchedBy(event), weight: notable ? 'notable' : 'routine', icon }
}

function rollOpening({ seat, table, card }: EventOf<'roll'>, audience: Audience): Sentence {
  const term = (text: string): Piece => ({ kind: 'term', text, entry: tableEntry(table) })
  if (card === null) return [...does(seat, 'roll a ', audience), term('quirk')]
  const deed = FREE_ROLLS[table]
  if (deed) return [...does(seat, deed, audience), crisisTerm(card)]
  return [...does(seat, 'roll on ', audience), term(TABLES[table].name)]
}

export function timerSentence(event: EventOf<'timer'>): Sentence {
  const { card, dice, discount, timer } = event
  const reform = discount > 0 ? `, less ${discount} for financial reform` : ''
  return [crisisTerm(card), ` will last ${counted(timer, 'turn')}`, ...asRolled(dice, reform)]
}

export function shortenSentence(
  { seat, card, dice, timer }: EventOf<'shorten'>,
  audience: Audience,
): Sentence {
  const left = timer === 0 ? 'nothing' : counted(timer, 'turn')
  return [...does(seat, 'cut ', audience), crisisTerm(card), ` down to ${left}`, ...asRolled(dice)]
}

export function closeLine({ seat, card, reason }: EventOf<'close'>, audience: Audience): LogLine | null {
  const { type } = crisisCard(card)
  // These never stay in play, so their going is no news.
  if (type === 'environment' || type === 'scandal' || type === 'embarrassment') return null
  const sentences: Record<typeof reason, Sentence> = {
    resolved: [...does(seat, 'bring ', audience), crisisTerm(card), ' to a close.'],
    expired: [crisisTerm(card), ' has run its course for ', player(seat, audience), '.'],
    unclaimed: ['Nobody can take another war, so ', crisisTerm(card), ' is discarded.'],
  }
  return { sentence: sentences[reason], actor: seat, weight: 'notable', icon: crisisIcon(card) }
}

/** The Crisis card that an event is about, if it is about one. */
export function crisisOf(event: Event): CrisisId | null {
  if (!('card' in event) || ('source' in event && event.source === 'development')) return null
  return event.card
}

export function crisisChange(event: Event): LogLine['crisis'] {
  const card = crisisOf(event)
  if (card === null) return undefined
  const entry = crisisEntry(card)
  if (event.type === 'respond' && 'target' in event.action) return { entry, change: 'handed' }
  if (event.type === 'shorten') return { entry, change: 'better' }
  if (event.type !== 'roll' && event.type !== 'toll') return undefined
  const by = sum(event.changes.map((change) => change.by))
  return by === 0 ? undefined : { entry, change: by < 0 ? 'worse' : 'better' }
}
