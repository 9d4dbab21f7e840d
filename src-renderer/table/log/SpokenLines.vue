<script setup lang="ts">
import { shallowRef } from 'vue'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'
import { useLogStore } from '../../stores/log.ts'

/** The full log is closed, so this tells a screen reader each new line. */
const most = 50

const log = useLogStore()
const lines = shallowRef<LogEntry[]>([])

log.onTold((entries) => {
  const from = entries[0]?.id ?? 0
  lines.value = [...lines.value.filter(({ id }) => id < from), ...entries].slice(-most)
})
log.onNewReader(() => (lines.value = []))

/** One piece of text to a line, since nobody sees it and each element costs time to lay out. */
function inWords({ sentence, byOrder }: LogEntry): string {
  const words = sentence.map((piece) => {
    if (typeof piece === 'string') return piece
    return piece.kind === 'die' ? String(piece.face) : piece.text
  })
  return words.join('') + (byOrder ? ' (standing order)' : '')
}
</script>

<template>
  <div class="visually-hidden" role="group" aria-label="New in the log" aria-live="polite">
    <p v-for="line in lines" :key="line.id">{{ inWords(line) }}</p>
  </div>
</template>
