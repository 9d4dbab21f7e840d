<template>
  <p class="briefing"><slot /></p>
</template>

<style scoped>
.briefing {
  padding: 0.85rem 1.1rem;
  border-radius: var(--radius);
  background: var(--paper);
  color: var(--ink);
  font: 1rem / 1.45 var(--serif);
  overflow-wrap: anywhere;
}
</style>
