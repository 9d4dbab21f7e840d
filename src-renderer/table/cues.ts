import { useThrottleFn } from '@vueuse/core'
import { watch } from 'vue'
import { useLogStore } from '../stores/log.ts'
import { useSettingsStore } from '../stores/settings.ts'
import { useTableStore } from '../stores/table.ts'
import { playCue } from '../ui/sound.ts'

/** A wait shorter than this needs no call back to the table. */
const longWaitMs = 1500

export function useSoundCues(): void {
  const table = useTableStore()
  const settings = useSettingsStore()
  const play: typeof playCue = (cue) => {
    if (settings.current?.sound) playCue(cue)
  }
  const rattle = useThrottleFn(() => play('dice'), 400, false)
  let waitingSince = performance.now()

  useLogStore().onNews((entries) => {
    const own = entries.filter(({ actor }) => actor === table.update.viewer)
    const pieces = own.flatMap(({ sentence }) => sentence)
    if (pieces.some((piece) => typeof piece !== 'string' && piece.kind === 'die')) void rattle()
  })

  watch(
    () => table.latest,
    (now, before) => {
      if (!now || now.id !== before?.id) return
      if (now.result && !before.result) play('gameOver')
      if (before.decision) waitingSince = performance.now()
      else if (now.decision && performance.now() - waitingSince > longWaitMs) play('yourMove')
    },
  )
}
