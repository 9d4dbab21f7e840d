<script setup lang="ts">
import { shallowRef } from 'vue'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'
import { useLogStore } from '../../stores/log.ts'
import SentenceText from '../../ui/SentenceText.vue'

/** A log behind a closed tab is silent, so this tells a screen reader its new lines. */
const most = 50

const log = useLogStore()
const lines = shallowRef<LogEntry[]>([])

log.onNews((entries) => {
  const from = entries[0]?.id ?? 0
  lines.value = [...lines.value.filter(({ id }) => id < from), ...entries].slice(-most)
})
log.onNewReader(() => (lines.value = []))
</script>

<template>
  <div class="visually-hidden" role="group" aria-label="New in the log" aria-live="polite">
    <p v-for="{ id, sentence } in lines" :key="id"><SentenceText :sentence plain /></p>
  </div>
</template>
