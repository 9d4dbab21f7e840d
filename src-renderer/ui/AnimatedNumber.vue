<script setup lang="ts">
import { useTransition } from '@vueuse/core'
import { computed } from 'vue'
import { useSettingsStore } from '../stores/settings.ts'
import { inFigures } from './words.ts'

const props = defineProps<{ value: number }>()
/** Each new figure lays the page out again, and no eye reads sixty a second. */
const ticks = 6

const settings = useSettingsStore()
const moving = useTransition(() => props.value, {
  duration: computed(() => settings.beat / 3),
  easing: (part) => Math.floor(part * ticks) / ticks,
  disabled: computed(() => !settings.animates),
})
const shown = computed(() => Math.round(moving.value))
</script>

<template>
  <span :class="{ good: shown < value, bad: shown > value }">{{ inFigures(shown) }}</span>
</template>
