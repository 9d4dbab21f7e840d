import { runOfLuck } from '../../../../engine/coach.ts'
import type { Seat } from '../../../../engine/game.ts'
import { at, best, sum } from '../../../../engine/lists.ts'
import { counted } from '../../../../engine/words.ts'
import { crisisCard } from '../../content/crises.ts'
import { developmentCard } from '../../content/developments.ts'
import { TABLES } from '../../content/tables.ts'
import type { Event, EventOf } from '../../model/events.ts'

/** Roughly the PP in a point of a trait, and in a crisis that has just been flipped. */
const TRAIT_POINT = 3
const NEW_CRISIS = 12

export function highlight(events: readonly Event[]): { seat: Seat; text: string } | null {
  const told = events.flatMap((event) => {
    const text = wordsFor(event)
    return text && 'seat' in event ? [{ seat: event.seat, text, size: sizeOf(event) }] : []
  })
  return told.length > 0 ? best(told, ({ size }) => size) : null
}

function wordsFor(event: Event): string | null {
  switch (event.type) {
    case 'flip':
    case 'toll':
      return crisisCard(event.card).name
    case 'play':
      return developmentCard(event.card).name
    case 'respond':
      return 'target' in event.action
        ? `${crisisCard(event.card).name} handed on`
        : crisisCard(event.card).name
    case 'close':
      return event.reason === 'resolved' ? `${crisisCard(event.card).name} ended` : null
    case 'roll': {
      const { name, rows } = TABLES[event.table]
      const row = at(rows, event.row).name
      return row?.includes(' ') ? row : [name, row?.toLowerCase() ?? 'roll'].join(' ')
    }
    case 'draw':
      return 'new cards'
    case 'trade':
      return 'a trade'
    default:
      return null
  }
}

function sizeOf(event: Event): number {
  if (event.type === 'flip' || event.type === 'close') return NEW_CRISIS
  if (event.type === 'respond' && 'target' in event.action) return 2 * NEW_CRISIS
  if (!('changes' in event)) return TRAIT_POINT
  return sum(event.changes.map(({ stat, by }) => Math.abs(by) * (stat === 'prestige' ? 1 : TRAIT_POINT)))
}

export function dice(events: readonly Event[], seat: Seat): string[] {
  const rolls = events.filter(
    (event): event is EventOf<'roll'> => event.type === 'roll' && event.seat === seat,
  )
  // On the other tables a high face is no better than a low one.
  const graded = rolls.filter(({ table }) => TABLES[table].rows.some(({ ends }) => ends) || table === 'war')
  const forPrestige = events
    .flatMap((event) => ('changes' in event ? event.changes : []))
    .filter((change) => change.seat === seat && change.stat === 'prestige')
    .flatMap(({ by, dice = [] }) => dice.map((face) => (by > 0 ? face - 3.5 : 3.5 - face)))
  return [crisisRolls(graded.map(({ face }) => face)), prestigeDice(forPrestige)].flat()
}

function deviation(sides: number, rolls: number): number {
  return Math.sqrt((rolls * (sides ** 2 - 1)) / 12)
}

function crisisRolls(faces: number[]): string[] {
  if (faces.length === 0) return []
  const run = runOfLuck((sum(faces) - 10.5 * faces.length) / deviation(20, faces.length))
  const mean = (sum(faces) / faces.length).toFixed(1)
  return [`${counted(faces.length, 'D20 roll')} to end a crisis averaged ${mean} against 10.5, ${run}.`]
}

/** Each is what one die won or saved beyond its mean. */
function prestigeDice(gains: number[]): string[] {
  if (gains.length === 0) return []
  const total = Math.round(sum(gains))
  const result = total === 0 ? 'level with' : `${Math.abs(total)} PP ${total > 0 ? 'above' : 'below'}`
  const run = runOfLuck(sum(gains) / deviation(6, gains.length))
  return [`${counted(gains.length, 'D6 roll')} for PP came out ${result} the odds, ${run}.`]
}
