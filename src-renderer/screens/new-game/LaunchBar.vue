<template>
  <div class="launch"><slot /></div>
</template>

<style scoped>
/* Start stays in sight, however long the form above it grows. */
.launch {
  position: sticky;
  bottom: 0;
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1rem;
  align-items: center;
  justify-content: space-between;
  padding-block: 0.75rem;
  background: var(--ground);
}
</style>
