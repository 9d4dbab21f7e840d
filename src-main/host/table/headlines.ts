import { seenBy, type Viewer } from '../../engine/game.ts'
import { chooseHeadlines, type Story } from '../../engine/headlines.ts'
import { at } from '../../engine/lists.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Headlines } from '../messages/table.ts'
import type { Chronicle } from './chronicle.ts'
import { openingHeadline, quietHeadline, standingsStories } from './standings-stories.ts'
import { audienceOf } from './table-update.ts'

const latest = new WeakMap<Chronicle, { key: string; byViewer: Map<Viewer, Headlines> }>()

/** Those of the last round that is over. They are written once a round for each viewer. */
export function headlinesFor(chronicle: Chronicle, snapshot: Snapshot, viewer: Viewer): Headlines {
  const number = snapshot.outcome ? snapshot.round : snapshot.round - 1
  const { names } = audienceOf(snapshot, viewer)
  const key = JSON.stringify([number, snapshot.course[number], names, snapshot.ending?.conceded])
  const kept = latest.get(chronicle)
  const byViewer = kept?.key === key ? kept.byViewer : new Map<Viewer, Headlines>()
  const headlines = byViewer.get(viewer) ?? headlinesOf(chronicle, snapshot, number, viewer)
  latest.set(chronicle, { key, byViewer: byViewer.set(viewer, headlines) })
  return headlines
}

export function headlinesOf(
  chronicle: Chronicle,
  snapshot: Snapshot,
  number: number,
  viewer: Viewer,
): Headlines {
  const { presenter, module } = chronicle.parts
  const { course, ending } = snapshot
  const desk = {
    audience: audienceOf(snapshot, viewer),
    score: module.info.score,
    conceded: ending?.conceded,
  }
  // An edited or imported game may have fewer points than rounds.
  const standings = (point: number) => at(course, Math.min(point, course.length - 1))
  if (number < 1) return { title: 'Headlines', stories: [openingHeadline(standings(0), desk)] }

  const span = (round: number) => ({ number: round, before: standings(round - 1), after: standings(round) })
  function storiesOf(round: number): Story[] {
    if (round < 1) return []
    const events = chronicle.events(snapshot, round).map((event) => seenBy(event, 'spectator'))
    return [
      ...standingsStories(span(round), desk),
      ...presenter.stories({ ...span(round), events }, desk.audience),
    ]
  }
  const chosen = chooseHeadlines(storiesOf(number), storiesOf(number - 1))
  return {
    title: `Headlines, ${module.info.roundNoun.toLowerCase()} ${number}`,
    stories:
      chosen.length > 0
        ? chosen.map(({ sentence, seat, figure }) => ({ sentence, seat, ...(figure && { figure }) }))
        : [quietHeadline(span(number), desk)],
  }
}
