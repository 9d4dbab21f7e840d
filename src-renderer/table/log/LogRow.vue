<script setup lang="ts">
import type { LogEntry } from '../../../src-main/host/messages/table.ts'
import SentenceText from '../../ui/SentenceText.vue'

defineProps<{ line: LogEntry }>()
</script>

<template>
  <p class="log-row">
    <SentenceText :sentence="line.sentence" />
    <span v-if="line.byOrder" class="order"> (standing order)</span>
  </p>
</template>

<style scoped>
.log-row {
  margin-bottom: 0.35rem;
}

.order {
  color: var(--attention);
  font-size: var(--text-xs);
  white-space: nowrap;
}
</style>
