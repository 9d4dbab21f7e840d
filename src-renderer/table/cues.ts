import { useEventListener, useThrottleFn } from '@vueuse/core'
import { watch } from 'vue'
import type { TableUpdate } from '../../src-main/host/messages/table.ts'
import { useMoveTitle } from '../lan/move-title.ts'
import { useLanStore } from '../lan/store.ts'
import { useLogStore } from '../stores/log.ts'
import { useSettingsStore } from '../stores/settings.ts'
import { useTableStore } from '../stores/table.ts'
import { playCue, wakeSound } from '../ui/sound.ts'

/** A wait shorter than this needs no call back to the table. */
const longWaitMs = 1500

function isAsked({ decision, hotSeat }: TableUpdate): boolean {
  return decision !== null || typeof hotSeat?.curtain === 'number'
}

/** Only at a table on the LAN, where a campaign's pick may fall due while the result is on show. */
export function useTitleCue(): void {
  const table = useTableStore()
  const lan = useLanStore()
  useMoveTitle(
    () => lan.isPicking || (!!table.latest && table.latest.id === lan.lobby?.slot && isAsked(table.latest)),
  )
}

export function useSoundCues(): void {
  const table = useTableStore()
  const settings = useSettingsStore()
  const play: typeof playCue = (cue) => {
    if (settings.current?.sound) playCue(cue)
  }
  const rattle = useThrottleFn(() => play('dice'), 400, false)
  let waitingSince = performance.now()

  useEventListener(['pointerup', 'keyup'], () => settings.current?.sound && wakeSound())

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
      const hasLookedAway = document.hidden || performance.now() - waitingSince > longWaitMs
      if (isAsked(before)) waitingSince = performance.now()
      else if (isAsked(now) && hasLookedAway) play('yourMove')
    },
  )
}
