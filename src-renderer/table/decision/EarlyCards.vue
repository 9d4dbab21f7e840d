<script setup lang="ts">
import { Check, ChevronRight, X } from '@lucide/vue'
import { useEarlyStore } from '../../stores/early.ts'
import { useTableStore } from '../../stores/table.ts'
import { focusPrimary } from './primary.ts'

const { update } = useTableStore()
const early = useEarlyStore()

async function open(key: string): Promise<void> {
  await early.open(key)
  focusPrimary()
}
</script>

<template>
  <ul v-if="!early.key && update.early.length > 0" aria-label="Answer early">
    <li v-for="{ key, label, answer } in update.early" :key>
      <button class="button" :class="{ open: !answer }" :title="label" @click="open(key)">
        <Check v-if="answer" class="good" />
        <span class="truncate">{{ answer ?? label }}</span>
        <ChevronRight v-if="!answer" class="onward" />
      </button>
      <button
        v-if="answer"
        class="button"
        :aria-label="`Take back: ${answer}`"
        @click="early.answer(key, null)"
      >
        <X />
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25rem;
  margin-bottom: 0.35rem;
}

li {
  display: flex;
  gap: 0.25rem;
}

li > :first-child {
  flex: 1;
  justify-content: start;
  min-width: 0;
}

.onward {
  margin-left: auto;
}

.open {
  border-color: var(--attention);
}
</style>
