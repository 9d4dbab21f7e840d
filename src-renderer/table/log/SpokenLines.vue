<script setup lang="ts">
import { shallowRef } from 'vue'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'
import { useLogStore } from '../../stores/log.ts'
import LogRow from './LogRow.vue'

/** The full log is closed, so this tells a screen reader each new line. */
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
    <LogRow v-for="line in lines" :key="line.id" :line plain />
  </div>
</template>
