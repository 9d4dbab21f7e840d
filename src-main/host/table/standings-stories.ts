import type { Seat } from '../../engine/game.ts'
import { varied, type Headline, type PastRound, type Story } from '../../engine/headlines.ts'
import { at, best, range } from '../../engine/lists.ts'
import type { GameInfo } from '../../engine/module.ts'
import type { Audience } from '../../engine/presenter.ts'
import type { Piece, Sentence } from '../../engine/sentence.ts'
import { marginOf, placesBy, ranking } from '../../engine/standings.ts'
import { inScore } from '../../engine/words.ts'

// The headlines that any game's scores give.

type Span = Omit<PastRound<never>, 'events'>

interface Desk {
  audience: Audience
  score: GameInfo['score']
  /** They rank last whatever they score, so they neither lead, pass nor are passed. */
  conceded?: readonly Seat[] | undefined
}

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth']

/** A change of leader comes before all else, and another change of place counts for the ground made up, less so further down. */
export function standingsStories({ number, ...span }: Span, desk: Desk): Story[] {
  const [before, after] = [ranking(span.before, desk.conceded), ranking(span.after, desk.conceded)]
  return range(after.length).flatMap((seat): Story[] => {
    const place = at(placesBy(after), seat)
    if (place === 0 && marginOf(after, seat) > 0 && marginOf(before, seat) <= 0) {
      const deed = varied(number, 'take the lead', 'move into first place', 'pull ahead of the field')
      const figure = { text: `${inScore(desk.score, marginOf(after, seat))} clear`, tone: 'neutral' } as const
      return [
        { key: `leads ${seat}`, weight: Number.MAX_VALUE, seat, sentence: does(seat, deed, desk), figure },
      ]
    }
    const gap = (scores: readonly number[], rival: Seat) => at(scores, seat) - at(scores, rival)
    const passed = range(after.length).filter((rival) => gap(before, rival) < 0 && gap(after, rival) > 0)
    if (place === 0 || passed.length === 0 || place >= at(placesBy(before), seat)) return []
    const rival = best(passed, (each) => at(after, each))
    const opening = does(seat, varied(number + seat, 'overtake ', 'move past '), desk)
    const sentence = [...opening, named(rival, desk, 'you'), ` into ${at(PLACES, place)} place`]
    const weight = (gap(after, rival) - gap(before, rival)) / place
    return [{ key: `climbs ${seat}`, weight, seat, sentence }]
  })
}

export function openingHeadline(scores: readonly number[], desk: Desk): Headline {
  return leaderHeadline(scores, 'start', desk)
}

/** For a round with no fresh story. Its two kinds take turns, so that neither is told twice running. */
export function quietHeadline({ number, before, after }: Span, desk: Desk): Headline {
  if (number % 2 === 0) return leaderHeadline(after, 'stay', desk)
  const gain = (seat: Seat) => at(after, seat) - at(before, seat)
  const seat = best(range(after.length), gain)
  const text = `${gain(seat) < 0 ? '' : '+'}${inScore(desk.score, gain(seat))}`
  return {
    seat,
    sentence: ['Nobody fares better than ', named(seat, desk, 'you')],
    figure: { text, tone: 'neutral' },
  }
}

function leaderHeadline(scores: readonly number[], verb: string, desk: Desk): Headline {
  const ranks = ranking(scores, desk.conceded)
  const seat = best(range(ranks.length), (each) => at(ranks, each))
  const sentence = does(
    seat,
    `${verb} ${marginOf(ranks, seat) > 0 ? 'in front' : 'level for the lead'}`,
    desk,
  )
  return { seat, sentence, figure: { text: inScore(desk.score, at(scores, seat)), tone: 'neutral' } }
}

function named(seat: Seat, { audience }: Desk, you: string): Piece {
  return { kind: 'player', seat, text: seat === audience.viewer ? you : at(audience.names, seat) }
}

/** The deed starts with a regular verb. */
function does(seat: Seat, deed: string, desk: Desk): Sentence {
  return [named(seat, desk, 'You'), ` ${seat === desk.audience.viewer ? deed : deed.replace(' ', 's ')}`]
}
