import { idsUsedBy, type Round, type Step } from './records.ts'

// History that cannot be read is marked where it stood, so that the rest of the game hangs together.

const note = 'Some moves are missing here, because their record was damaged.'

/** Takes the place of the steps between two log ids. Its events only hold those ids. */
function lostStep(from: number, to: number): Step {
  return { at: from, move: null, events: Array.from({ length: to - from }, () => ({ type: 'lost' })), note }
}

export function isLost({ events }: Pick<Step, 'events'>): boolean {
  return events[0]?.type === 'lost'
}

/** The steps from one log id up to another, with a mark in each gap. */
export function withGapsMarked(steps: readonly Step[], from: number, to: number): Step[] {
  const marked: Step[] = []
  let next = from
  for (const step of steps) {
    if (step.at > next) marked.push(lostStep(next, step.at))
    marked.push(step)
    next = step.at + idsUsedBy(step)
  }
  return to > next ? [...marked, lostStep(next, to)] : marked
}

/** Whether the round's own checkpoint was lost, and a later position stands in for it. */
export function hasStandIn({ checkpoint, steps }: Round): boolean {
  return steps.some((step) => step.at < checkpoint.logged && (step.move !== null || isLost(step)))
}

/** The numbers of the rounds that cannot be replayed in full. */
export function lostRounds(rounds: readonly Round[]): number[] {
  return rounds
    .filter((round) => hasStandIn(round) || round.steps.some(isLost))
    .map(({ checkpoint }) => checkpoint.round)
}
