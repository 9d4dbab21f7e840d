import type { Seat } from '../../../../engine/game.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import { listedPieces, type Sentence } from '../../../../engine/sentence.ts'
import { levelOf, STAT_NAMES } from '../../content/stats.ts'
import { TABLES } from '../../content/tables.ts'
import { changeText } from '../../content/text.ts'
import type { Change } from '../../model/events.ts'
import { joined, player, sixSided } from './narrator.ts'

export interface Changing {
  seat: Seat
  changes: readonly Change[]
}

/** Being High or Low is only news for a trait that some table reads. */
const TELLING_TRAITS = new Set<string | undefined>(Object.values(TABLES).map(({ trait }) => trait))

/** Closes a sentence with what changed, after `lead`: the actor's scores first, then the others'. */
export function withChanges(event: Changing, audience: Audience, lead = ': '): Sentence {
  const own = changesOf(event, event.seat)
  const clauses = joined([changeList(own), ...othersClauses(event, audience)], '; ')
  const news = event.seat === audience.viewer ? own.flatMap(levelNews) : []
  return clauses.length === 0 ? ['.'] : [lead, ...clauses, '.', ...news]
}

export function touchedBy({ seat, changes }: Changing): Seat[] {
  return [...new Set(changes.map((change) => change.seat))].filter((other) => other !== seat)
}

export function changeList(changes: readonly Change[]): Sentence {
  return joined(changes.map(changePieces), ', ')
}

/** Rivals who all fared the same share a clause. */
function othersClauses(event: Changing, audience: Audience): Sentence[] {
  const fates = Map.groupBy(touchedBy(event), (seat) => JSON.stringify(changeList(changesOf(event, seat))))
  return [...fates.values()].map((seats) => [
    ...seats.slice(0, 1).flatMap((seat) => changeList(changesOf(event, seat))),
    ' for ',
    ...whoever(seats, audience),
  ])
}

function whoever(seats: readonly Seat[], audience: Audience): Sentence {
  const everyRival = seats.length > 2 && seats.length === audience.names.length - 1
  return everyRival ? ['everyone else'] : listedPieces(seats.map((seat) => player(seat, audience)))
}

/** One seat's changes, with a run of gains to one score, such as aid's dice, added into one. */
function changesOf({ changes }: Changing, seat: Seat): Change[] {
  const merged: Change[] = []
  for (const change of changes.filter((one) => one.seat === seat)) {
    const last = merged.at(-1)
    if (last?.stat === change.stat && last.by > 0 && change.by > 0) {
      const dice = [...(last.dice ?? []), ...(change.dice ?? [])]
      merged[merged.length - 1] = { ...change, by: last.by + change.by, dice }
    } else merged.push(change)
  }
  return merged
}

function changePieces({ by, stat, dice = [] }: Change): Sentence {
  if (by === 0) return [...sixSided(dice), `no ${STAT_NAMES[stat].short} to lose`]
  return [...sixSided(dice), { kind: 'change', text: changeText(by, stat), tone: by > 0 ? 'good' : 'bad' }]
}

function levelNews({ stat, by, to }: Change): Sentence {
  const [before, after] = [levelOf(to - by), levelOf(to)]
  if (!TELLING_TRAITS.has(stat) || before === after) return []
  const news = after ? `now ${after}` : `no longer ${String(before)}`
  return [' Your ', { kind: 'term', text: STAT_NAMES[stat].short, entry: stat }, ` is ${news}.`]
}
