<script setup lang="ts">
import { computed } from 'vue'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'
import { useLogStore } from '../../stores/log.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import { useTableStore } from '../../stores/table.ts'
import SentenceText from '../../ui/SentenceText.vue'
import { doneTo } from './news.ts'

/** While there is a sheet, only the copy on it shows, so that the primary button keeps its place. */
defineProps<{ onSheet?: boolean }>()
const sheet = useSheetStore()
const log = useLogStore()
const table = useTableStore()
const lines = computed(() => {
  const { viewer } = table.update
  const wasImposed = (entry: LogEntry) => doneTo(viewer, entry) || (entry.unasked && entry.actor === viewer)
  return log.entries.filter((entry) => entry.id >= log.unreadFrom && wasImposed(entry)).reverse()
})
</script>

<template>
  <section
    v-if="lines.length > 0 && onSheet === Boolean(sheet.shown)"
    class="recap"
    aria-labelledby="recap-title"
  >
    <div class="lines">
      <h2 id="recap-title" class="label">Since your last decision</h2>
      <p v-for="{ id, sentence } in lines" :key="id"><SentenceText :sentence /></p>
    </div>
  </section>
</template>

<style scoped>
.lines {
  display: grid;
  gap: 0.2rem;
  padding-left: 0.6rem;
  border-left: 3px solid var(--attention);
  font-size: var(--text-sm);
}

.label {
  color: var(--attention);
}
</style>
