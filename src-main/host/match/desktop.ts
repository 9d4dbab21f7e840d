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
  const { seats } = uncurtained(after)
  return {
    ...after,
    seats: seats.map((player) => (isOwed && isAtDesktop(player) ? { ...player, curtained: true } : player)),
  }
}

export function uncurtained(snapshot: Snapshot): Snapshot {
  const seats = snapshot.seats.map((player) => {
    const changed = { ...player }
    delete changed.curtained
    return changed
  })
  return { ...snapshot, seats }
}
