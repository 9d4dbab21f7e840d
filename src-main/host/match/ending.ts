import type { Seat } from '../../engine/game.ts'
import { at, range } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { listed } from '../../engine/words.ts'
import type { Change, Ending, Snapshot } from '../../saves/records.ts'
import type { Parts } from './parts.ts'
import { withoutPlan } from './plans.ts'
import { announce, pastMoveless } from './steps.ts'

export function endingOf({ ending }: Snapshot): Ending {
  return ending ?? { conceded: [], agreed: [], stopped: false }
}

export function concessionRefusal(snapshot: Snapshot, seat: Seat): string | null {
  const { conceded } = endingOf(snapshot)
  if (snapshot.outcome) return 'The game is over.'
  if (conceded.includes(seat)) return `${at(snapshot.seats, seat).name} has already conceded.`
  const isLast = conceded.length === snapshot.seats.length - 1
  return isLast ? 'Everyone else has conceded, so the game is yours. Stop it to take the win.' : null
}

/** A bot that is already standing in plays on. */
export function concede(parts: Parts, before: Snapshot, seat: Seat): Change[] {
  const refusal = concessionRefusal(before, seat)
  if (refusal) throw new Mistake(refusal)
  const player = at(before.seats, seat)
  const seats = before.seats.with(seat, { ...withoutPlan(player), bot: player.bot ?? 'normal' })
  const { conceded, agreed } = endingOf(before)
  const change = told(parts, { ...before, seats }, `${player.name} concedes. The AI plays the seat on.`, {
    conceded: [...conceded, seat],
    agreed: agreed.filter((other) => other !== seat),
  })
  return [change, ...stopIfAgreed(parts, change.snapshot)]
}

export function stopRefusal({ game, stopping }: Parts, snapshot: Snapshot): string | null {
  if (snapshot.outcome) return 'The game is over.'
  if (!stopping) return 'This game cannot be cut short.'
  if (snapshot.ending?.stopped) return 'The table has already agreed to stop.'
  return stopping.refusal(game.view(snapshot.state, 'spectator'))
}

/** Those of a page's seats that have a say on stopping. One who conceded has none while others play on. */
export function votersAmong(snapshot: Snapshot, held: readonly Seat[]): Seat[] {
  const { conceded } = endingOf(snapshot)
  const isOthersGame = snapshot.seats.some(({ person }, seat) => person && !conceded.includes(seat))
  return held.filter((seat) => !isOthersGame || !conceded.includes(seat))
}

/** Those who have yet to agree. Nobody waits for a person whose seat a bot is playing. */
export function yetToAgree(snapshot: Snapshot): Seat[] {
  const { agreed } = endingOf(snapshot)
  return range(snapshot.seats.length).filter(
    (seat) => !at(snapshot.seats, seat).bot && !agreed.includes(seat),
  )
}

/** The people at one page say whether they would stop. One refusal ends the proposal. */
export function voteOnStop(parts: Parts, before: Snapshot, held: readonly Seat[], agrees: boolean): Change[] {
  const voters = votersAmong(before, held)
  const refusal = voters.length > 0 ? stopRefusal(parts, before) : 'That is for those who are still playing.'
  if (refusal) throw new Mistake(refusal)
  const { agreed } = endingOf(before)
  if (!agrees) {
    const note = `${namesOf(before, voters)} would rather play on.`
    return agreed.length > 0 ? [told(parts, before, note, { agreed: [] })] : []
  }
  const joining = voters.filter((seat) => !agreed.includes(seat))
  if (joining.length === 0) return []
  const note = `${namesOf(before, joining)} would like to stop ${parts.stopping?.terms}.`
  const vote = told(parts, before, note, { agreed: [...agreed, ...joining] })
  return [vote, ...stopIfAgreed(parts, vote.snapshot)]
}

/** A word on stopping is its person's, so it does not pass to the seat's next holder. */
export function newHolder(parts: Parts, before: Snapshot, seat: Seat, note: string): Change {
  const { agreed } = endingOf(before)
  if (!agreed.includes(seat)) return announce(before, note)
  return told(parts, before, note, { agreed: agreed.filter((other) => other !== seat) })
}

export function stopIfAgreed(parts: Parts, snapshot: Snapshot): Change[] {
  const isAgreed = endingOf(snapshot).agreed.length > 0 && yetToAgree(snapshot).length === 0
  if (!isAgreed || stopRefusal(parts, snapshot) !== null) return []
  const note = `It is agreed: the game stops ${parts.stopping?.terms}.`
  return [told(parts, snapshot, note, { agreed: [], stopped: true })]
}

function told(parts: Parts, before: Snapshot, note: string, change: Partial<Ending>): Change {
  const step = { ...announce(before, note).step, ending: { ...endingOf(before), ...change } }
  return { step, snapshot: pastMoveless(parts, before, step) }
}

function namesOf({ seats }: Snapshot, some: readonly Seat[]): string {
  return listed(some.map((seat) => at(seats, seat).name))
}
