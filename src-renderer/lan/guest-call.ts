import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { useSettingsStore } from '../stores/settings.ts'
import { useTableStore } from '../stores/table.ts'
import { playCue, wakeSound } from '../ui/sound.ts'
import { useMoveTitle } from './move-title.ts'
import { useLanStore } from './store.ts'

/** Calls a guest to their move or pick, whatever screen they are on. */
export function useGuestCall(): void {
  const lan = useLanStore()
  const settings = useSettingsStore()
  const table = useTableStore()
  const chime = () => settings.current?.sound && playCue('yourMove')

  useMoveTitle(() => lan.isPicking || lan.isAwaited)
  useEventListener(['pointerup', 'keyup'], () => settings.current?.sound && wakeSound())

  watch(
    () => lan.isPicking,
    (isPicking) => isPicking && chime(),
  )
  // A table that is open already has a chime of its own.
  watch(
    () => lan.isAwaited && lan.lobby?.slot,
    (slot) => slot && slot !== table.openId && chime(),
  )
}
