<script setup lang="ts">
import type { Progress } from '../../src-main/engine/presenter.ts'
import RuleLink from '../ui/RuleLink.vue'

defineProps<{
  progress: Progress
  /** The entries of the phases that the open sheet answers for. */
  planned?: string[]
}>()
</script>

<template>
  <ol class="phases" aria-label="Phases">
    <li
      v-for="({ name, entry }, index) in progress.phases"
      :key="name"
      :class="{ past: index < (progress.phase ?? Infinity), planned: planned?.includes(entry) }"
      :aria-current="index === progress.phase ? 'step' : undefined"
    >
      <RuleLink class="phase" :entry>{{ name }}</RuleLink>
    </li>
  </ol>
</template>

<style scoped>
.phases {
  display: flex;
  gap: 0.15rem;
  font-size: var(--text-sm);
}

.phase {
  padding: 0.3rem 0.7rem;
  border-radius: 1rem;
  color: var(--dim);
}

.past .phase {
  background: var(--panel);
}

[aria-current] .phase,
.planned .phase {
  background: var(--attention);
  color: var(--ink);
  font-weight: 650;
}

@container table (width < 74rem) {
  .phase {
    padding-inline: 0.45rem;
  }
}

@container table (width < 58rem) {
  li:not([aria-current]) {
    display: none;
  }
}
</style>
