<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string }>()
</script>

<template>
  <div class="empty">
    <span class="emblem"><component :is="icon" /></span>
    <h2 class="serif">{{ title }}</h2>
    <p class="dim"><slot /></p>
    <slot name="action" />
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  gap: 0.75rem;
  justify-items: center;
  padding: 3rem 1.5rem;
  border: 1px dashed var(--line);
  border-radius: var(--radius);
  text-align: center;
  overflow-wrap: anywhere;
}

.emblem {
  display: grid;
  padding: 1rem;
  border-radius: 50%;
  background: var(--panel);
  color: var(--attention);
  font-size: 1.75rem;
}

h2 {
  font-size: 1.4rem;
}

p {
  max-width: 30rem;
  text-wrap: balance;
}
</style>
