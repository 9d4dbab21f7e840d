import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { LanNews } from '../../src-main/api/contract.ts'
import { pickDue } from '../screens/campaign/players.ts'
import { useHostStore } from '../stores/host.ts'

/** `randomUUID` needs a secure context, and a page on the LAN is not one. */
function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('')
}

/** Where this page stands with the table that is open to the LAN. */
export const useLanStore = defineStore('lan', () => {
  const host = useHostStore()
  /** What the host knows this device by, so that it finds its seats again. */
  const token = useLocalStorage('device', newToken)
  const news = shallowRef<LanNews | null>(null)

  const standing = computed(() => news.value?.standing)
  const isOwner = computed(() => standing.value === 'owner')
  const lobby = computed(() => news.value?.lobby ?? null)
  const invitation = computed(() => news.value?.invitation ?? null)
  const you = computed(() => news.value?.you ?? null)
  /** The lobby's players that are played on this device. */
  const places = computed(() =>
    (lobby.value?.players ?? []).flatMap(({ guest, place }, player) =>
      (isOwner.value ? place === 'desktop' : guest && guest === you.value?.id) ? [player] : [],
    ),
  )

  /** A campaign is waiting for this device's pick. */
  const isPicking = computed(() => {
    const due = pickDue(lobby.value?.campaign)
    return due !== null && places.value.includes(due.player)
  })
  /** The game is waiting for this guest's move. */
  const isAwaited = computed(() => {
    const { players = [], awaited = null } = lobby.value ?? {}
    return awaited !== null && places.value.some((player) => players[player]?.seat === awaited)
  })
  /** Someone at this device has something to decide, though play may not have reached them yet. */
  const isWaitedFor = computed(() => {
    const { players = [], waitingFor = [] } = lobby.value ?? {}
    return places.value.some((player) => waitingFor.some((seat) => seat === players[player]?.seat))
  })

  const link = new URLSearchParams(location.search)
  /** A television's link holds this in place of the join code. */
  const screenCode = link.get('tv')
  const isScreen = computed(() => screenCode !== null || standing.value === 'screen')
  const screenRefusal = ref<string | null>(null)
  const wayIn = computed(() => news.value?.wayIn)

  const linkCode = link.get('code') ?? ''
  /** The code in the link that this device had when it was last let in. Once it is put out, that is dead. */
  const spentCode = useLocalStorage<string | null>('spent-code', null)
  const wasGuest = computed(() => spentCode.value === linkCode)
  watch(standing, (now) => now === 'guest' && (spentCode.value = linkCode))

  host.onPush((push) => {
    if (push.type === 'lan') news.value = push.news
  })

  async function helloAsScreen(code: string): Promise<LanNews | undefined> {
    const reply = await host.request('screen.hello', { code })
    if (reply.ok) return reply.value
    if (host.status !== 'up') return undefined
    news.value = null
    screenRefusal.value = reply.reason
    return undefined
  }

  async function hello(): Promise<void> {
    const before = news.value
    const told =
      screenCode === null
        ? await host.ask('session.hello', { token: token.value })
        : await helloAsScreen(screenCode)
    // A push that has overtaken the reply holds the later news.
    if (told && news.value === before) news.value = told
  }

  /** Whether someone on the LAN can answer for a seat of a game, and if not, why. */
  function presence(game: string, seat: number): 'here' | 'away' | 'free' | 'closed' {
    if (lobby.value?.slot !== game) return 'closed'
    const player = lobby.value.players.find((each) => each.seat === seat)
    if (player?.place !== 'lan') return 'here'
    if (!player.guest) return 'free'
    return lobby.value.guests.find(({ id }) => id === player.guest)?.here ? 'here' : 'away'
  }

  return {
    standing,
    isOwner,
    lobby,
    invitation,
    you,
    places,
    isPicking,
    isAwaited,
    isWaitedFor,
    isScreen,
    screenRefusal,
    wayIn,
    linkCode,
    wasGuest,
    hello,
    presence,
  }
})
