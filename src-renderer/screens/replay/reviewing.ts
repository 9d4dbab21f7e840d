import { onUnmounted, ref, shallowRef } from 'vue'
import type { Seat } from '../../../src-main/engine/game.ts'
import type { Review } from '../../../src-main/host/messages/replay.ts'
import type { TableUpdate } from '../../../src-main/host/messages/table.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'

/** Keeps a review running for as long as its screen is up. With no seat asked for, it is the player's own. */
export function useReview(gameId: () => string, asked: () => Seat | undefined) {
  const host = useHostStore()
  /** The game as it was dealt, for its name and its seats. */
  const game = shallowRef<TableUpdate>()
  const review = shallowRef<Review>()
  const failure = ref<string | null>(null)
  let hasLeft = false

  const stopListening = host.onPush((push) => {
    if (push.type === 'review' && push.review.id === gameId()) review.value = push.review
  })

  async function begin(): Promise<string | null> {
    const replay = await host.request('replay.open', { id: gameId() })
    if (!replay.ok) return replay.reason
    const { viewers } = replay.value
    const viewer = viewers.find((each) => each === asked()) ?? viewers[0] ?? 0
    const dealt = await host.request('replay.frame', { frame: 0, viewer })
    if (!dealt.ok) return dealt.reason
    if (hasLeft) return null
    game.value = dealt.value.table
    const started = await host.request('review.start', { seat: viewer === 'spectator' ? 0 : viewer })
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
    await host.request('review.stop', {})
  })

  return { game, review, failure, start }
}
