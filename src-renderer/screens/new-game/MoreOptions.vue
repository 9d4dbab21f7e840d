<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

/** `on` names what is chosen inside, so that nothing is in force unseen. */
defineProps<{ on: string[] }>()
</script>

<template>
  <details>
    <summary class="panel">
      <ChevronRight />
      <b>More options</b>
      <span :class="on.length > 0 ? 'on' : 'dim'">{{ on.join(' · ') || 'None on' }}</span>
    </summary>
    <div class="options"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  min-height: 2.6rem;
  padding: 0.6rem 0.75rem;
  list-style: none;
  cursor: pointer;
}

summary::-webkit-details-marker {
  display: none;
}

svg,
b {
  flex: none;
}

svg {
  transition: rotate var(--motion);
}

[open] svg {
  rotate: 90deg;
}

span {
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

.on {
  color: var(--attention);
}

.options {
  display: grid;
  gap: 0.4rem;
  padding-top: 0.4rem;
}
</style>
