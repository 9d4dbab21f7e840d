<script setup lang="ts">
import { useId } from 'vue'

/** A row with one thing to do. Its button is given the id of the words that describe it. */
defineProps<{ title: string; facts: (string | false | null | undefined)[] }>()
const id = useId()
</script>

<template>
  <li class="plain panel">
    <span class="icon"><slot name="icon" /></span>
    <div :id>
      <h2 class="serif">{{ title }}</h2>
      <p class="dim">{{ facts.filter(Boolean).join(' · ') }}</p>
    </div>
    <slot :words="id" />
  </li>
</template>

<style scoped>
.plain {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  column-gap: 0.8rem;
  align-items: center;
  padding: 0.7rem 0.85rem;
}

.icon {
  display: grid;
  font-size: 1.15rem;
}

h2 {
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}

p {
  font-size: var(--text-sm);
}
</style>
