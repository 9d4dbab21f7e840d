<script setup lang="ts">
import { computed } from 'vue'
import type { NewGame } from '../../../src-main/host/inputs.ts'

const props = defineProps<{ seats: Pick<NewGame['seats'][number], 'bot' | 'lan'>[] }>()
const open = defineModel<boolean>({ required: true })
const hasSeveralPeople = computed(() => props.seats.filter(({ bot }) => !bot).length > 1)
</script>

<template>
  <label v-if="hasSeveralPeople" class="check panel">
    <input v-model="open" type="checkbox" />
    <span>
      <b>Open hands</b>
      <small class="dim"
        >People who share a device see each other’s cards, with no curtain between turns.</small
      >
    </span>
  </label>
</template>

<style scoped>
label {
  gap: 0.75rem;
  padding: 0.6rem 0.75rem;
}

small {
  display: block;
  font-size: var(--text-sm);
}
</style>
