import { seenBy, type Viewer } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import type { Round, Snapshot, Step } from '../../saves/records.ts'
import { withoutAnswers } from './held-answers.ts'
import { freshSeed } from './new-game.ts'
import type { Past } from './past.ts'
import { withoutPlan } from './plans.ts'
import { redealt } from './redeal.ts'

/**
 * The past without what others hold in the original, which the new game's own replay would show one day.
 * Its moves would give that away, so each step keeps the position that it led to instead, as the viewer saw it.
 */
export async function knownTo(
  original: Past,
  rounds: Round[],
  viewer: Viewer,
  pause: Pause,
): Promise<Round[]> {
  // One seed for them all keeps the made-up cards steady from step to step, and the rows small.
  const seed = freshSeed()
  const disguised = (snapshot: Snapshot) => redealt(original.parts, snapshot, viewer, seed)
  const placed = original.steps.slice(0, rounds.flatMap(({ steps }) => steps).length)
  const steps = await mapInTurns(placed, pause, ({ step, round }, frame): Step => {
    const { snapshot, held } = original.position(frame)
    const { checkpoint } = at(rounds, round)
    const needsPosition = !held && step.at >= checkpoint.logged && snapshot.round === checkpoint.round
    return {
      at: step.at,
      move: null,
      events: step.events.map((event) => seenBy(event, viewer)),
      ...(step.note && { note: step.note }),
      ...(step.ending && { ending: step.ending }),
      ...(needsPosition && { restart: disguised(snapshot) }),
    }
  })
  return rounds.map(({ checkpoint }, round) => ({
    checkpoint: {
      ...checkpoint,
      ...disguised(checkpoint),
      seats: checkpoint.seats.map((player) => ({ ...withoutAnswers(withoutPlan(player)), orders: [] })),
    },
    steps: steps.filter((_, frame) => at(placed, frame).round === round),
  }))
}
