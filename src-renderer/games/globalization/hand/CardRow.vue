<script setup lang="ts">
/** Cards side by side or, when `dense`, one-line chips in columns. The strip sets `--rows`. */
defineProps<{ dense: boolean }>()
</script>

<template>
  <TransitionGroup tag="ul" name="deal" class="card-row" :class="{ dense }"><slot /></TransitionGroup>
</template>

<style scoped>
.card-row {
  --card-width: 100%;

  display: grid;
  grid-auto-columns: var(--card-column);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  gap: 0.45rem;
}

.dense {
  grid-auto-columns: var(--chip-column);
  grid-template-rows: repeat(var(--rows), minmax(0, 1fr));
  gap: 0.25rem;
}

.card-row > :deep(li) {
  display: flex;
}

:deep(.deal-enter-active) {
  transition:
    opacity var(--motion),
    transform var(--motion);
}

:deep(.deal-enter-from) {
  opacity: 0;
  transform: translateY(-1rem);
}

:deep(.deal-leave-active.deal-leave-active) {
  display: none;
}
</style>
