<script setup lang="ts">
defineProps<{ number?: string }>()
</script>

<template>
  <kbd v-if="number" aria-hidden="true" :data-key="number" />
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

@media (pointer: coarse) {
  kbd {
    display: none;
  }
}

/* On so narrow a screen, the words need the room. */
@container table (width < 22rem) {
  kbd {
    display: none;
  }
}
</style>
