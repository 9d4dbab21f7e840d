import { winChances } from '../../../ai/rollouts.ts'
import type { Tools } from '../../../ai/coaching/weighing.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, best, range } from '../../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../../engine/pause.ts'
import type { ChancePoint, Debrief, TurningPoint } from '../../messages/debrief.ts'
import type { Replay } from '../replay.ts'

const pointsOnChart = 40
/** A turning point is a swing over this many of the chart's points, since one roll seldom turns a game. */
const stretch = 2
const mostTurningPoints = 4
const leastSwing = 0.05

/** A seat's chance of winning through the game, and where it turned. */
export async function courseOf(
  replay: Replay,
  tools: Tools,
  seat: Seat,
  pause: Pause,
): Promise<Pick<Debrief, 'course' | 'turningPoints'>> {
  const { info } = replay
  const points = await mapInTurns(range(info.frames), pause, (frame): ChancePoint => {
    const { state, outcome } = replay.position(frame).snapshot
    const won = outcome && Number(outcome.winners.includes(seat)) / Math.max(1, outcome.winners.length)
    return {
      frame,
      round: replay.roundsPlayed(frame),
      chance: won ?? at(winChances(tools.game, tools.hard, state), seat),
    }
  })

  const frames = range(pointsOnChart + 1).map((point) =>
    Math.round((point * (info.frames - 1)) / pointsOnChart),
  )
  const course = [...new Set(frames)].map((frame) => at(points, frame))
  const swings = course
    .slice(stretch)
    .map((end, place) => ({
      place,
      start: at(course, place),
      end,
      size: Math.abs(end.chance - at(course, place).chance),
    }))
    .filter(({ size }) => size >= leastSwing)
    .sort((one, other) => other.size - one.size)

  const found = new Map<number, TurningPoint>()
  for (const { place, start, end } of swings) {
    if (found.size === mostTurningPoints) break
    if ([...found.keys()].some((other) => Math.abs(other - place) <= 2 * stretch)) continue
    const point = turningPointIn(replay, tools, seat, points.slice(start.frame, end.frame + 1))
    if (point && ![...found.values()].some(({ text }) => text === point.text)) found.set(place, point)
  }
  return { course, turningPoints: [...found.values()].sort((one, other) => one.frame - other.frame) }
}

function turningPointIn(
  replay: Replay,
  { coach }: Tools,
  seat: Seat,
  points: ChancePoint[],
): TurningPoint | null {
  const end = at(points, points.length - 1)
  const swing = end.chance - at(points, 0).chance
  const steps = points.slice(1).flatMap(({ frame, chance }, before) => {
    const told = coach.highlight(at(replay.steps, frame).step.events)
    return told ? [{ frame, told, push: (chance - at(points, before).chance) * swing }] : []
  })
  if (!steps.some(({ push }) => push > 0)) return null
  const { frame, told } = best(steps, ({ push }) => push)
  const who = told.seat === seat ? 'You' : at(replay.record.snapshot.seats, told.seat).name
  const roundOfFrame = replay.position(frame).snapshot.round
  return { ...end, frame, roundOfFrame, swing, text: `${who}: ${told.text}` }
}
