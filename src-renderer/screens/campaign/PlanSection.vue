<script setup lang="ts" generic="Row extends { key: number }">
import { Plus, X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { counted } from '../../ui/words.ts'

/** A list in the New campaign form, whose rows can be added and removed. `full` says why no more fit. */
const props = defineProps<{ noun: string; fewest: number; full?: string; another: () => Row }>()
const rows = defineModel<Row[]>({ required: true })
const addButton = useTemplateRef<HTMLElement>('addButton')

function add(): void {
  if (!props.full) rows.value = [...rows.value, props.another()]
}

function remove(index: number): void {
  rows.value = rows.value.toSpliced(index, 1)
  addButton.value?.focus()
}
</script>

<template>
  <section>
    <div class="head">
      <h2 class="label" aria-live="polite">{{ counted(rows.length, noun) }}</h2>
      <button ref="addButton" type="button" class="button" :aria-disabled="Boolean(full)" @click="add">
        <Plus />{{ full ?? `Add a ${noun}` }}
      </button>
    </div>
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
        @click="remove(index)"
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

.head {
  display: flex;
  gap: 1rem;
  align-items: end;
  justify-content: space-between;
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
