import type { Snapshot } from '../../saves/records.ts'

type Player = Snapshot['seats'][number]

export function isAtDesktop({ person, lan }: Player): boolean {
  return person && !lan
}

/** After a change of seats. Whoever is left alone at a desktop that was shared may not be the one in front of it. */
export function withCurtainKept(before: Snapshot, after: Snapshot): Snapshot {
  const [was, now] = [before.seats.filter(isAtDesktop), after.seats.filter(isAtDesktop)]
  const isOwed =
    now.length === 1 && !after.openHands && (was.length > 1 || was.some(({ curtained }) => curtained))
  const seats = after.seats.map((player) => (isAtDesktop(player) ? curtainedIf(isOwed, player) : player))
  return { ...after, seats }
}

export function curtainedIf(hangs: boolean, player: Player): Player {
  const changed: Player = { ...player, curtained: true }
  if (!hangs) delete changed.curtained
  return changed
}
