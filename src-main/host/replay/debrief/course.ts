import { winChances } from '../../../ai/rollouts.ts'
import type { Tools } from '../../../ai/coaching/weighing.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, range } from '../../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../../engine/pause.ts'
import type { ChancePoint, Debrief, TurningPoint } from '../../messages/debrief.ts'
import type { Replay } from '../replay.ts'

const mostTurningPoints = 4
const leastSwing = 0.04
/** The share of the game that lies between two turning points at least, so that each tells a story of its own. */
const apart = 0.1
const pointsOnChart = 40

/** A seat's chance of winning through the game, and the steps that moved it most. */
export async function courseOf(
  replay: Replay,
  tools: Tools,
  seat: Seat,
  pause: Pause,
): Promise<Pick<Debrief, 'course' | 'turningPoints'>> {
  const { record, info } = replay
  const points = await mapInTurns(range(info.frames), pause, (frame): ChancePoint => {
    const { state, outcome } = replay.position(frame).snapshot
    const won = outcome && Number(outcome.winners.includes(seat)) / Math.max(1, outcome.winners.length)
    return {
      frame,
      round: replay.roundsPlayed(frame),
      chance: won ?? at(winChances(tools.game, tools.hard, state), seat),
    }
  })

  const swings = points
    .slice(1)
    .map((point, before) => ({ ...point, swing: point.chance - at(points, before).chance }))
    .filter(({ swing }) => Math.abs(swing) >= leastSwing)
    .sort((one, other) => Math.abs(other.swing) - Math.abs(one.swing))
  const gap = apart * at(points, info.frames - 1).round
  const turningPoints: TurningPoint[] = []
  for (const point of swings) {
    if (turningPoints.length === mostTurningPoints) break
    if (turningPoints.some(({ round }) => Math.abs(round - point.round) < gap)) continue
    const told = tools.coach.highlight(at(replay.steps, point.frame).step.events)
    if (!told) continue
    const who = told.seat === seat ? 'You' : at(record.snapshot.seats, told.seat).name
    turningPoints.push({ ...point, text: `${who}: ${told.text}` })
  }
  turningPoints.sort((one, other) => one.frame - other.frame)

  const drawn = new Set([
    ...range(pointsOnChart + 1).map((point) => Math.round((point * (info.frames - 1)) / pointsOnChart)),
    ...turningPoints.flatMap(({ frame }) => [frame - 1, frame]),
  ])
  return { course: points.filter(({ frame }) => drawn.has(frame)), turningPoints }
}
