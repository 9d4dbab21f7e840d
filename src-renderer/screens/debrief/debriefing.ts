import { onUnmounted, ref, shallowRef } from 'vue'
import type { Seat } from '../../../src-main/engine/game.ts'
import type { Debrief } from '../../../src-main/host/messages/debrief.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'

/** The latest whole debrief, so that it is there at once on the way back from the replay or another try. */
let kept: Debrief | undefined

/** Keeps a debrief growing for as long as its screen is up. With no seat asked for, it is the player's own. */
export function useDebrief(gameId: () => string, asked: () => Seat | undefined) {
  const host = useHostStore()
  const debrief = shallowRef<Debrief>()
  const failure = ref<string | null>(null)
  let seat: Seat | undefined
  let hasLeft = false

  const stopListening = host.onPush((push) => {
    if (push.type !== 'debrief' || push.debrief.id !== gameId() || push.debrief.seat !== seat) return
    debrief.value = push.debrief
    if (push.debrief.split) kept = push.debrief
  })

  async function begin(): Promise<string | null> {
    const replay = await host.request('replay.open', { id: gameId() })
    if (!replay.ok) return replay.reason
    if (hasLeft) return null
    const { viewers, frames } = replay.value
    const viewer = viewers.find((each) => each === asked()) ?? viewers[0]
    seat = typeof viewer === 'number' ? viewer : 0
    if (kept?.id === gameId() && kept.seat === seat && kept.course.at(-1)?.frame === frames - 1) {
      debrief.value = kept
      return null
    }
    const started = await host.request('debrief.start', { seat })
    return started.ok ? null : started.reason
  }

  async function start(): Promise<void> {
    const reason = await begin()
    if (host.status === 'up') failure.value = reason
  }

  whenConnected(start, () => `${gameId()}/${String(asked())}`)
  onUnmounted(async () => {
    hasLeft = true
    stopListening()
    await host.request('debrief.stop', {})
  })

  return { debrief, failure, start }
}
