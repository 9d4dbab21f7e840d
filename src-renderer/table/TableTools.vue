<script setup lang="ts">
import { Check, TriangleAlert, Undo2 } from '@lucide/vue'

import { useTableStore } from '../stores/table.ts'
import ClockBadge from './clock/ClockBadge.vue'
import TableMenu from './TableMenu.vue'

const table = useTableStore()
const { update } = table
</script>

<template>
  <ClockBadge />
  <button
    class="button"
    :aria-disabled="update.undoRefusal !== null"
    :title="update.undoRefusal ?? 'Take back your last move'"
    @click="table.undo"
  >
    <Undo2 /><span class="word">Undo</span>
  </button>
  <p v-if="update.trouble" class="saved bad"><TriangleAlert /><span class="word">Held up</span></p>
  <p v-else class="saved dim" title="Every move is saved as it is made">
    <Check class="good" /><span class="word">Saved</span>
  </p>
  <TableMenu />
</template>

<style scoped>
.saved {
  display: flex;
  gap: 0.375rem;
  align-items: center;
  padding-inline: 0.4rem;
  font-size: var(--text-sm);
}

@container table (width < 30rem) {
  .saved.dim {
    display: none;
  }
}
</style>
