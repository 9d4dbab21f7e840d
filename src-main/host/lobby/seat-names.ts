import { at } from '../../engine/lists.ts'
import { gameModule } from '../../games/index.ts'
import type { Guest } from '../../saves/guests.ts'
import { toldApart, unnumbered } from '../match/names.ts'
import type { LobbyPage } from '../messages/lobby.ts'

const isCalled = (name: string, guest: Guest) => unnumbered(name) === unnumbered(guest.name)

/** A seat takes its guest's name. A second one is for a friend at their side, and keeps any name but another guest's. */
export function nameWithGuest({ players, guests }: LobbyPage, player: number, guest: Guest): string {
  const { name } = at(players, player)
  const others = players.toSpliced(player, 1)
  const isSecondSeat = others.some((other) => other.guest === guest.id && isCalled(other.name, guest))
  const isAnothers = guests.some((other) => other.id !== guest.id && other.name === name)
  if (isCalled(name, guest) || (isSecondSeat && !isAnothers)) return name
  return toldApart(
    guest.name,
    others.map((other) => other.name),
  )
}

/** What a seat is called while it is nobody's. In a campaign, its side changes from game to game. */
export function nameWhileFree({ game, campaign, players }: LobbyPage, player: number): string {
  const sides = game && !campaign ? gameModule(game).info.sides : []
  const side = sides.find(({ id }) => id === at(players, player).side)
  return toldApart(
    side?.name ?? `Player ${player + 1}`,
    players.toSpliced(player, 1).map(({ name }) => name),
  )
}
