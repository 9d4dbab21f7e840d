<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { useHostStore } from '../../stores/host.ts'
import ClockField from './ClockField.vue'

/** The host's, for a game that is in play or yet to be dealt. */
defineProps<{ id: string; clock: { seconds: number; paused: boolean } | null; isInPlay: boolean }>()
const host = useHostStore()
</script>

<template>
  <div class="clock-controls">
    <ClockField
      :model-value="clock?.seconds ?? null"
      @update:model-value="(seconds) => host.ask('clock.set', { id, seconds })"
    />
    <button
      v-if="clock && isInPlay"
      class="button"
      @click="host.ask('clock.pause', { id, paused: !clock.paused })"
    >
      <component :is="clock.paused ? Play : Pause" />{{
        clock.paused ? 'Start the clock' : 'Pause the clock'
      }}
    </button>
  </div>
</template>

<style scoped>
.clock-controls {
  display: grid;
  gap: 0.4rem;
  justify-items: start;
}
</style>
