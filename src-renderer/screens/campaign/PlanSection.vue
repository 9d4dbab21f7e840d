<script setup lang="ts" generic="Row extends { key: number }">
import { X } from '@lucide/vue'
import ListHead from '../new-game/ListHead.vue'

/** A list in the New campaign form, whose rows can be added and removed. `full` says why no more fit. */
defineProps<{ noun: string; fewest: number; full?: string; another: () => Row }>()
const rows = defineModel<Row[]>({ required: true })
</script>

<template>
  <section>
    <ListHead :count="rows.length" :noun :offer="`Add a ${noun}`" :full @add="rows = [...rows, another()]" />
    <div
      v-for="(row, index) in rows"
      :key="row.key"
      class="row panel"
      role="group"
      :aria-label="`${noun} ${index + 1}`"
    >
      <slot :row :index />
      <button
        v-if="rows.length > fewest"
        type="button"
        class="button"
        :aria-label="`Remove ${noun} ${index + 1}`"
        @click="rows = rows.toSpliced(index, 1)"
      >
        <X />
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.4rem;
}

.row {
  display: grid;
  grid-template-columns: 2.25rem minmax(0, 1fr) minmax(0, 1fr);
  grid-auto-flow: column;
  grid-auto-columns: 2.4rem;
  gap: 0.6rem;
  align-items: center;
  padding: 0.5rem 0.75rem;
}

@media (width < 640px) {
  .row {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.4rem;
    padding-inline: 0.5rem;
  }

  .row > :deep(:first-child) {
    display: none;
  }
}
</style>
