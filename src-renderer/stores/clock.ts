import { useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { ClockCard } from '../../src-main/host/messages/clock.ts'
import { steady } from '../ui/steady.ts'
import { useHostStore } from './host.ts'
import { useTableStore } from './table.ts'

/** The open table's clock, counted down between the host's reports. It must be in use before the table is opened. */
export const useClockStore = defineStore('clock', () => {
  const host = useHostStore()
  const table = useTableStore()
  const told = shallowRef<{ id: string; clock: ClockCard | null; at: number }>()
  const now = ref(0)
  const card = computed(() => (told.value?.id === table.openId ? told.value.clock : null))

  const countdowns = steady(() => {
    const passed = Math.max(0, now.value - (told.value?.at ?? 0))
    return (card.value?.countdowns ?? []).map(({ leftMs, ...countdown }) => ({
      ...countdown,
      seconds: Math.max(0, Math.ceil((leftMs - (countdown.isRunning ? passed : 0)) / 1000)),
    }))
  })

  const ticks = useIntervalFn(() => (now.value = performance.now()), 250, { immediate: false })
  watch(card, (clock) =>
    clock?.countdowns.some(({ isRunning }) => isRunning) ? ticks.resume() : ticks.pause(),
  )

  host.onPush((push) => {
    if (push.type === 'clock') told.value = { ...push, at: performance.now() }
  })
  // The host says nothing of a clock that was taken away while this page was not at the table.
  watch([() => host.status, () => table.openId === null], ([status, hasLeft]) => {
    if (status !== 'up' || hasLeft) told.value = undefined
  })

  return { card, countdowns }
})
