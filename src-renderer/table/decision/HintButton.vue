<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { useHintStore } from '../../stores/hint.ts'
import LineIcon from '../../ui/LineIcon.vue'
import { focusPrimary } from './primary.ts'

const hint = useHintStore()

/** Focus moves on, so that Enter confirms the hinted move. */
async function ask(): Promise<void> {
  await hint.ask()
  focusPrimary()
}
</script>

<template>
  <button class="button large" aria-keyshortcuts="H" title="What would Hard do? (H)" @click="ask">
    <LineIcon :glyph="Lightbulb" />Hint
  </button>
</template>

<style scoped>
.button.large {
  flex-direction: column;
  gap: 0;
  padding-block: 0;
  font-size: var(--text-xs);
}

svg {
  color: var(--attention);
  font-size: var(--text-md);
}
</style>
