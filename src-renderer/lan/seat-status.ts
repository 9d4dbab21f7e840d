import type { LobbyPage, LobbyPlayer } from '../../src-main/host/messages/lobby.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { counted, listed } from '../ui/words.ts'
import { useLanStore } from './store.ts'

export function isFree({ place, guest }: LobbyPlayer): boolean {
  return place === 'lan' && !guest
}

/** Gives the way to say who plays a seat, as this page sees it. */
export function useSeatStatus(): (lobby: LobbyPage, player: LobbyPlayer) => string {
  const catalog = useCatalogStore()
  const lan = useLanStore()
  return ({ guests }, player) => {
    const { place, bot } = player
    const guest = guests.find(({ id }) => id === player.guest)
    if (place === 'bot') return catalog.botName(player) ?? ''
    if (player.conceded) return 'Conceded. The AI plays it to the end'
    if (bot) return `${isFree(player) ? 'Free. ' : ''}${catalog.levelName(bot)} is standing in`
    if (place === 'desktop') return lan.isOwner ? 'At this desktop' : 'At the host’s desktop'
    if (!guest) return 'Free'
    if (guest.id === lan.you?.id) return 'Yours'
    if (guest.name === player.name) return guest.here ? 'Here' : 'Away'
    return `${guest.name} is ${guest.here ? 'here' : 'away'}`
  }
}

/** Only the host's word is wanting for the next deal. */
export function awaitsDeal({ undealt, campaign }: LobbyPage): boolean {
  return undealt !== null || campaign?.next.kind === 'deal'
}

export function readiness({ players }: LobbyPage): { isAll: boolean; text: string } {
  const free = players.filter(isFree).length
  const unready = players.filter(({ guest, ready }) => guest && !ready).map(({ name }) => name)
  const wanting = [
    free > 0 && `${counted(free, 'seat')} ${free === 1 ? 'is' : 'are'} free.`,
    unready.length > 0 && `${listed(unready)} ${unready.length === 1 ? 'is' : 'are'} not ready.`,
  ].filter(Boolean)
  return { isAll: wanting.length === 0, text: wanting.join(' ') || 'Everyone is ready.' }
}
