import { useLocalStorage, usePreferredReducedMotion } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Settings } from '../../src-main/host/messages/inputs.ts'
import { useLanStore } from '../lan/store.ts'
import { useHostStore } from './host.ts'

const beats: Record<Settings['speed'], number> = { instant: 0, brisk: 1300, slow: 2600 }

/** Sound is on, because a guest may be in another tab when their move comes. */
const guestDefaults: Settings = {
  name: '',
  speed: 'brisk',
  textSize: 'normal',
  sound: true,
  oneQuestionAtATime: false,
}

export const useSettingsStore = defineStore('settings', () => {
  const host = useHostStore()
  const lan = useLanStore()
  /** A guest cannot reach the host's settings, so theirs stay in their browser. */
  const guestOwn = useLocalStorage('settings', guestDefaults, { mergeDefaults: true, writeDefaults: false })
  const current = shallowRef<Settings>()
  const reducedMotion = usePreferredReducedMotion()

  /** How many milliseconds one event stays on the board. */
  const beat = computed(() => beats[current.value?.speed ?? 'instant'])
  const animates = computed(() => beat.value > 0 && reducedMotion.value !== 'reduce')

  async function load(): Promise<void> {
    current.value = lan.isOwner ? ((await host.ask('settings.get', {})) ?? current.value) : guestOwn.value
  }

  /** Gives the reason if the change is refused. */
  async function change(changes: Partial<Settings>): Promise<string | null> {
    if (!lan.isOwner) {
      current.value = guestOwn.value = { ...guestOwn.value, ...changes }
      return null
    }
    const reply = await host.request('settings.set', changes)
    if (!reply.ok) return reply.reason
    current.value = reply.value
    return null
  }

  return { current, beat, animates, load, change }
})
