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

function headlinesOf(chronicle: Chronicle, snapshot: Snapshot, number: number, viewer: Viewer): Headlines {
  const desk = deskOf(chronicle, snapshot, viewer)
  if (number < 1) return { title: 'Headlines', stories: [openingHeadline(at(snapshot.course, 0), desk)] }

  const stories = (round: number) => (round < 1 ? [] : storiesOf(chronicle, snapshot, round, viewer))
  const chosen = chooseHeadlines(stories(number), stories(number - 1))
  return {
    title: `Headlines, ${chronicle.parts.module.info.roundNoun.toLowerCase()} ${number}`,
    stories:
      chosen.length > 0
        ? chosen.map(({ sentence, seat, figure }) => ({ sentence, seat, ...(figure && { figure }) }))
        : [quietHeadline(spanOf(snapshot, number), desk)],
  }
}

/** All that might make a round's headlines. */
export function storiesOf(chronicle: Chronicle, snapshot: Snapshot, number: number, viewer: Viewer): Story[] {
  const desk = deskOf(chronicle, snapshot, viewer)
  const span = spanOf(snapshot, number)
  const events = chronicle.events(snapshot, number).map((event) => seenBy(event, 'spectator'))
  return [
    ...standingsStories(span, desk),
    ...chronicle.parts.presenter.stories({ ...span, events }, desk.audience),
  ]
}

function deskOf({ parts }: Chronicle, snapshot: Snapshot, viewer: Viewer) {
  return {
    audience: audienceOf(snapshot, viewer),
    score: parts.module.info.score,
    conceded: snapshot.ending?.conceded,
  }
}

function spanOf({ course }: Snapshot, number: number) {
  // An edited or imported game may have fewer points than rounds.
  const standings = (point: number) => at(course, Math.min(point, course.length - 1))
  return { number, before: standings(number - 1), after: standings(number) }
}
