import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Viewer } from '../../src-main/engine/game.ts'
import type { Frame, ReplayInfo } from '../../src-main/host/messages/replay.ts'
import { useHostStore } from './host.ts'
import { useTableStore } from './table.ts'

export interface Place {
  frame: number
  viewer: Viewer
}

/** The open replay. Its frames go on the table, where the game's own board draws them. */
export const useReplayStore = defineStore('replay', () => {
  const host = useHostStore()
  const table = useTableStore()
  const info = shallowRef<ReplayInfo>()
  /** Where the player has asked to be. `shown` follows as fast as the host answers. */
  const place = shallowRef<Place>({ frame: 0, viewer: 'spectator' })
  const shown = shallowRef<Frame>()
  const showsAllHands = ref(false)
  const last = computed(() => (info.value?.frames ?? 1) - 1)
  let openId: string | null = null
  let isFetching = false

  /** Gives the reason if the game cannot be opened. */
  async function open(id: string, start: Partial<Place>): Promise<string | null> {
    openId = id
    const reply = await host.request('replay.open', { id })
    if (!reply.ok) return reply.reason
    if (openId !== id) return null
    info.value = reply.value
    const { viewers } = reply.value
    await go({ frame: start.frame ?? 0, viewer: viewers.find((each) => each === start.viewer) ?? viewers[0] })
    return null
  }

  function close(): void {
    openId = null
    info.value = shown.value = undefined
    showsAllHands.value = false
  }

  /** One request at a time, so that a quick scrub skips the frames that it has passed. */
  async function go({
    frame = place.value.frame,
    viewer = place.value.viewer,
  }: Partial<Place>): Promise<void> {
    place.value = { frame: Math.min(last.value, Math.max(0, frame)), viewer }
    if (isFetching) return
    isFetching = true
    for (let asked; info.value && asked !== place.value;) {
      asked = place.value
      const next = await host.ask('replay.frame', asked)
      if (next?.table.id !== openId) continue
      table.show(next.table)
      shown.value = next
    }
    isFetching = false
  }

  const step = (by: number) => go({ frame: place.value.frame + by })

  function skipRound(direction: 1 | -1): Promise<void> {
    const { frame } = place.value
    const starts = info.value?.roundStarts ?? []
    if (direction > 0) return go({ frame: starts.find((start) => start > frame) ?? last.value })
    return go({ frame: starts.findLast((start) => start < frame) ?? 0 })
  }

  return { info, place, shown, showsAllHands, last, open, close, go, step, skipRound }
})
