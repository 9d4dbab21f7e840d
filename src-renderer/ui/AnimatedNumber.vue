<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { ref, watch } from 'vue'
import { useSettingsStore } from '../stores/settings.ts'
import { inFigures } from './words.ts'

const props = defineProps<{ value: number }>()

/** Each new figure lays the page out again, and no eye reads sixty a second. */
const ticks = 6

const settings = useSettingsStore()
const shown = ref(props.value)
let ticksLeft = 0
const clock = useTimeoutFn(tick, untilNextTick, { immediate: false })

/** Every number keeps to one clock, so that those which move together share their frames. */
function untilNextTick(): number {
  const period = Math.max(1, settings.beat / 3 / ticks)
  return period - (performance.now() % period)
}

function tick(): void {
  shown.value += Math.round((props.value - shown.value) / ticksLeft--)
  if (shown.value !== props.value) clock.start()
}

watch(
  () => props.value,
  (value) => {
    ticksLeft = ticks
    if (settings.animates) clock.start()
    else shown.value = value
  },
)
</script>

<template>
  <span :class="{ good: shown < value, bad: shown > value }">{{ inFigures(shown) }}</span>
</template>
