import { Mistake } from '../../engine/mistake.ts'
import { counted } from '../../engine/words.ts'
import type { Change, Snapshot } from '../../saves/records.ts'
import { announce } from './steps.ts'

/** With no setting, the game has no clock. */
export function withClock(snapshot: Snapshot, clock: Snapshot['clock']): Snapshot {
  const changed = { ...snapshot, clock }
  if (!clock) delete changed.clock
  return changed
}

/** Null takes the clock away. */
export function setClock(snapshot: Snapshot, seconds: number | null): Change[] {
  if (snapshot.outcome) throw new Mistake('The game is over.')
  if (seconds === (snapshot.clock?.seconds ?? null)) return []
  if (seconds === null) return [announce(withClock(snapshot, undefined), 'The host took the clock away.')]
  const time = seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second')
  const note = `The host set the clock to ${time} for each decision.`
  return [announce(withClock(snapshot, { seconds, paused: false }), note)]
}

export function pauseClock(snapshot: Snapshot, paused: boolean): Change[] {
  const { clock, outcome } = snapshot
  if (!clock || outcome) throw new Mistake('No clock is running in this game.')
  if (clock.paused === paused) return []
  const note = paused ? 'The host paused the clock.' : 'The host started the clock again.'
  return [announce(withClock(snapshot, { ...clock, paused }), note)]
}
