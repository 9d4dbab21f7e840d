import type { Audience } from '../../../../engine/presenter.ts'
import { at } from '../../../../engine/lists.ts'
import type { LogLine, Piece, Sentence } from '../../../../engine/sentence.ts'
import { counted } from '../../../../engine/words.ts'
import type { CrisisAction } from '../../actions.ts'
import { crisisCard } from '../../data/crises.ts'
import { TABLES, type TableId } from '../../data/tables.ts'
import { effectText } from '../../data/text.ts'
import { totalModifier } from '../../crises/terms.ts'
import type { Event } from '../../events.ts'
import { crisisIcon, developmentEntry, tableEntry } from '../entries.ts'
import { sequels, signed } from '../words.ts'
import { touchedBy, withChanges } from './changes.ts'
import { asRolled, crisisTerm, developmentTerms, does, player } from './narrator.ts'

export type EventOf<Type extends Event['type']> = Event & { type: Type }

/** These cost nothing and roll once, so the roll's line tells the whole story. */
const FREE_ROLLS: Partial<Record<TableId, string>> = {
  war: 'fight ',
  diplomacy: 'try diplomacy in ',
  suppression: 'suppress ',
  coverUp: 'cover up ',
  trial: 'apologise for ',
}

const DEEDS: Partial<Record<CrisisAction['type'], string>> = {
  appease: 'buy peace in ',
  handOff: 'hand ',
  giveAway: 'give ',
  crackDown: 'crack down on ',
  decriminalise: 'decriminalise ',
  ignore: 'do nothing about ',
  stimulus: 'try a stimulus against ',
  austerity: 'try austerity against ',
  reform: 'try financial reform against ',
  fund: 'fund a programme against ',
  invest: 'invest in ',
  aid: 'give aid to ',
  research: 'fund research into ',
  recover: 'pay towards ',
  pressure: 'apply pressure over ',
}

export function respondLine(event: EventOf<'respond'>, audience: Audience): LogLine | null {
  const { seat, card, action } = event
  const deed = DEEDS[action.type]
  if (!deed) return null
  const sentence = [...does(seat, deed, audience), crisisTerm(card)]
  if ('target' in action) sentence.push(' to ', player(action.target, audience))
  if ('cards' in action) sentence.push(', discarding ', ...developmentTerms(action.cards))
  sentence.push(...withChanges(event, audience))
  if (event.forced && seat === audience.viewer) sentence.push(' You had no other choice.')
  const touches = 'target' in action ? [action.target] : []
  return {
    sentence,
    actor: seat,
    touches,
    weight: 'target' in action ? 'notable' : 'routine',
    icon: crisisIcon(card),
  }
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
