import type { Viewer } from '../../engine/game.ts'
import { legacyEntry, legacyEvents, legacyNames } from '../../engine/legacies.ts'
import type { Audience } from '../../engine/presenter.ts'
import { handicapOf } from '../../engine/start.ts'
import { games } from '../../games/index.ts'
import { hasConceded, isPuzzleRival } from '../../saves/marks.ts'
import type { Snapshot } from '../../saves/records.ts'
import { placesNow, summaryOf, type Summary } from '../../saves/summary.ts'
import type { Parts } from '../match/parts.ts'
import type { SeatCard, TableUpdate } from '../messages/table.ts'
import { scenarioStanding } from './goals.ts'

export function audienceOf({ seats }: Snapshot, viewer: Viewer): Audience {
  return {
    viewer,
    names: seats.map(({ name }) => name),
    speakers: seats.map(({ bot, style, person }) => (bot && !person ? { level: bot, style } : null)),
  }
}

export function colourOf(game: string, side: string): string {
  const sides = games.find(({ info }) => info.id === game)?.info.sides
  return sides?.find(({ id }) => id === side)?.colour ?? 'grey'
}

export function seatCards(game: string, { seats }: Summary): SeatCard[] {
  return seats.map((seat) => ({
    ...seat,
    colour: colourOf(game, seat.side),
  }))
}

/** What one viewer sees of a position, with nothing to decide. It is made from their view alone. */
export function positionFor(parts: Parts, snapshot: Snapshot, viewer: Viewer) {
  const { module, game, presenter } = parts
  const view = game.view(snapshot.state, viewer)
  const summary = summaryOf(snapshot)
  return {
    game: snapshot.game,
    rules: snapshot.setup.rules,
    // A game of save format 1 has its cards, but not their name.
    pack: snapshot.packName ?? (snapshot.setup.pack === undefined ? null : 'Custom'),
    handicaps: snapshot.seats.map(
      (_, seat) => handicapOf(snapshot.start, seat, module.info.handicaps) ?? null,
    ),
    legacies: legacyEvents(snapshot.setup.legacies ?? []).map(({ seat, id }) => ({
      seat,
      name: legacyNames[id],
      entry: legacyEntry(id),
    })),
    scenario: scenarioStanding(parts, snapshot, viewer),
    revision: snapshot.revision,
    seats: seatCards(snapshot.game, summary).map((card, seat): SeatCard => ({
      ...card,
      ...(hasConceded(snapshot, seat) && { conceded: true }),
      ...(isPuzzleRival(snapshot, seat) && { puzzleRival: true }),
    })),
    viewer,
    toAct: game.toAct(snapshot.state),
    progress: presenter.progress(view),
    board: presenter.board(view, audienceOf(snapshot, viewer)),
    course: snapshot.course,
    placesNow: placesNow(summary),
  } satisfies Partial<TableUpdate>
}
