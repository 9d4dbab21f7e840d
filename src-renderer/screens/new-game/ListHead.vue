<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { counted } from '../../ui/words.ts'

/** Counts a form's rows, and offers another. `full` says why no more fit. */
const { count } = defineProps<{ count: number; noun: string; offer: string; full?: string }>()
defineEmits<{ add: [] }>()
const button = useTemplateRef<HTMLElement>('button')

// A removed row takes its own button away, and the focus with it.
watch(
  () => count,
  (now, before) => now < before && button.value?.focus(),
)
</script>

<template>
  <div class="head">
    <h2 class="label" aria-live="polite">{{ counted(count, noun) }}</h2>
    <button
      ref="button"
      type="button"
      class="button"
      :aria-disabled="Boolean(full)"
      @click="full || $emit('add')"
    >
      <Plus />{{ full ?? offer }}
    </button>
  </div>
</template>

<style scoped>
.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1rem;
  align-items: end;
  justify-content: space-between;
}
</style>
