import { longestName } from '../messages/inputs.ts'

/** The log calls its reader this. */
const reader = 'You'

function likeness(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase()
}

export function readAlike(one: string, other: string): boolean {
  return likeness(one) === likeness(other)
}

/** A name without the number that told it apart. */
export function unnumbered(name: string): string {
  return name.replace(/ \(\d+\)$/, '')
}

/** The name itself, or else such as "Ann (2)", if it would read like one of the others or like "You". */
export function toldApart(name: string, others: readonly string[]): string {
  const taken = new Set([reader, ...others].map(likeness))
  let apart = name
  for (let number = 2; taken.has(likeness(apart)); number++) {
    const suffix = ` (${number})`
    apart =
      unnumbered(name)
        .slice(0, longestName - suffix.length)
        .toWellFormed() + suffix
  }
  return apart
}

/** Of those who share a name, a person keeps it before a bot, and then whoever comes first. */
export function withNamesApart<Player extends { name: string; bot: unknown }>(
  players: readonly Player[],
): Player[] {
  const given = new Map<Player, string>()
  for (const player of players.toSorted((one, other) => Number(!!one.bot) - Number(!!other.bot)))
    given.set(player, toldApart(player.name, [...given.values()]))
  return players.map((player) => ({ ...player, name: given.get(player) ?? player.name }))
}
