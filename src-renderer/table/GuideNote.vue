<script setup lang="ts">
import { GraduationCap } from '@lucide/vue'
import { computed, watch } from 'vue'
import { useDraftStore } from '../stores/draft.ts'
import { useHostStore } from '../stores/host.ts'
import { useTableStore } from '../stores/table.ts'

const host = useHostStore()
const table = useTableStore()
const draft = useDraftStore()
const tip = computed(() => table.update.tip)
const isLast = computed(() => tip.value?.step === tip.value?.steps)

watch(
  () => draft.key,
  () => {
    if (tip.value?.action)
      draft.adopt({ action: tip.value.action, label: draft.decision?.decline?.label ?? 'Confirm' })
  },
  { immediate: true },
)
</script>

<template>
  <section v-if="tip" class="guide" aria-label="Guide">
    <p class="label"><GraduationCap />Guide · {{ tip.step }} of {{ tip.steps }}</p>
    <button class="leave" :class="{ 'button primary': isLast }" @click="host.ask('table.endGuide', {})">
      {{ isLast ? 'Finish the guide' : 'Leave the guide' }}
    </button>
    <div role="status">
      <h2 class="serif">{{ tip.title }}</h2>
      <p>{{ tip.text }}</p>
    </div>
  </section>
</template>

<style scoped>
.guide {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.1rem 0.75rem;
  align-items: center;
  padding: 0.55rem 0.9rem 0.75rem;
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: var(--shadow);
  color: var(--ink);
}

.label {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  color: inherit;
}

.leave:not(.button) {
  min-height: 1.5rem;
  font-size: var(--text-sm);
  text-decoration: underline;
}

.leave:focus-visible {
  outline-color: var(--ink);
}

[role='status'] {
  grid-column: 1 / -1;
}

h2 {
  font-size: 1.15rem;
}
</style>
