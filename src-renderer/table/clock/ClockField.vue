<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '../../ui/words.ts'

/** Seconds for each decision, or null for no clock. */
const seconds = defineModel<number | null>({ required: true })
const usual = [30, 60, 120, 300]
const choices = computed(() =>
  [...new Set([...usual, seconds.value ?? 60])].sort((one, other) => one - other),
)
const inWords = (time: number) => (time % 60 === 0 ? counted(time / 60, 'minute') : counted(time, 'second'))
</script>

<template>
  <label>
    <span class="label">Clock for each decision</span>
    <select v-model="seconds" class="input">
      <option :value="null">No clock</option>
      <option v-for="time in choices" :key="time" :value="time">{{ inWords(time) }}</option>
    </select>
  </label>
  <p v-if="seconds" class="dim">
    When the time is up, that player’s orders or the Normal AI move once for them.
  </p>
</template>

<style scoped>
label {
  display: grid;
  gap: 0.4rem;
  width: min(20rem, 100%);
}

p {
  font-size: var(--text-sm);
}
</style>
