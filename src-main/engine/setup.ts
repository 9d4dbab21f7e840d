import { Mistake } from './mistake.ts'
import type { GameInfo, Setup, Side } from './module.ts'

/** Throws a Mistake unless the game can be played this way. */
export function checkSetup(info: GameInfo, { sides, rules, length, legacies }: Setup): void {
  checkPlayerCount(info, sides.length)
  if (length?.target !== undefined && !info.isRace) throw new Mistake(`${info.name} has no target score.`)
  if (legacies && legacies.length !== sides.length) throw new Mistake('The legacies do not fit the seats.')
  const noun = info.sideNoun.toLowerCase()
  let previous = -1
  for (const side of sides) {
    const place = info.sides.findIndex(({ id }) => id === side)
    if (place < 0) throw new Mistake(`${info.name} has no ${noun} "${side}".`)
    if (place === previous) throw new Mistake(`Two players cannot have the same ${noun}.`)
    if (place < previous) throw new Mistake(`The seats are not in ${noun} order.`)
    previous = place
  }
  for (const id of rules) {
    const rule = info.rules.find((known) => known.id === id)
    if (!rule) {
      const known = info.rules.map((other) => other.id).join(', ') || 'none'
      throw new Mistake(`${info.name} has no rule "${id}". Its optional rules: ${known}.`)
    }
    const clash = rule.excludes?.find((other) => rules.includes(other))
    if (clash) throw new Mistake(`The rules ${id} and ${clash} cannot be combined.`)
  }
}

export function checkPlayerCount({ name, players }: GameInfo, count: number): void {
  if (count < players.min || count > players.max) {
    throw new Mistake(`${name} takes ${players.min} to ${players.max} players, not ${count}.`)
  }
}

export function inSideOrder<Player extends { side: string }>(
  { sides }: GameInfo,
  seats: readonly Player[],
): Player[] {
  const place = (side: string) => sides.findIndex(({ id }) => id === side)
  return seats.toSorted((one, other) => place(one.side) - place(other.side))
}

/** By seat. */
export function sidesOf(info: GameInfo, { sides }: Setup): Side[] {
  return info.sides.filter(({ id }) => sides.includes(id))
}
