<script setup lang="ts">
import { RouterLink } from 'vue-router'

defineProps<{ title: string; noWayHome?: boolean }>()
</script>

<template>
  <main class="dead-end">
    <h1 class="serif">{{ title }}</h1>
    <p class="dim"><slot /></p>
    <slot name="remedy" />
    <RouterLink v-if="!noWayHome" class="button large" :class="{ primary: !$slots.remedy }" to="/"
      >Home</RouterLink
    >
  </main>
</template>

<style scoped>
.dead-end {
  display: grid;
  gap: 1rem;
  place-content: center;
  justify-items: center;
  min-height: 100dvh;
  padding: 1.5rem;
  text-align: center;
  overflow-wrap: anywhere;
}

p {
  max-width: 32rem;
}
</style>
