<script setup lang="ts">
/** Shows the number key for the item at this index. Only the first nine have one. */
defineProps<{ index: number }>()
</script>

<template>
  <kbd v-if="index < 9" aria-hidden="true" :data-key="index + 1" />
</template>

<style scoped>
kbd {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.25rem;
  height: 1.25rem;
  border: 1px solid var(--line);
  border-radius: 0.35rem;
  background: var(--panel);
  color: var(--dim);
  font: 700 var(--text-xs) var(--sans);
}

kbd::before {
  content: attr(data-key);
}
</style>
