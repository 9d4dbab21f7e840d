import { useTimeoutFn } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import { useSettingsStore } from '../stores/settings.ts'
import { useTableStore } from '../stores/table.ts'

/** Each step lays the page out again, and no eye reads sixty a second. */
const ticks = 6

/** A whole number that follows another in a few steps, at the player's speed. */
export function useTicking(target: () => number): Readonly<Ref<number>> {
  const settings = useSettingsStore()
  const table = useTableStore()
  const shown = ref(target())
  const clock = useTimeoutFn(tick, untilNextTick, { immediate: false })
  let ticksLeft = 0

  /** All keep to one clock, so that those which move together share their frames. */
  function untilNextTick(): number {
    const period = Math.max(1, settings.beat / 3 / ticks)
    // A timer rounds down, and one that fired just short of a tick would fire again at it.
    return Math.ceil(period - (performance.now() % period)) + 1
  }

  function tick(): void {
    // A frame now would hold up the board that the player is waiting for.
    if (!table.isAwaitingMove()) shown.value += Math.round((target() - shown.value) / ticksLeft--)
    if (shown.value !== target()) clock.start()
  }

  // The figures of the hand that was on show are private, so none is counted from.
  watch([target, () => table.latest?.viewer], ([value, viewer], [, viewerBefore]) => {
    ticksLeft = ticks
    if (value !== shown.value && settings.animates && viewer === viewerBefore) clock.start()
    else shown.value = value
  })
  return shown
}
