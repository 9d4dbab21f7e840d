<script setup lang="ts">
import RuleLink from '../../../ui/RuleLink.vue'

defineProps<{ title: string; entry: string; note?: string }>()
</script>

<template>
  <section>
    <h3 class="label">
      <RuleLink :entry>{{ title }}</RuleLink>
    </h3>
    <p v-if="note" class="note dim">{{ note }}</p>
    <slot />
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.4rem;
  align-content: start;
  padding-block: 0.5rem;
}

.note {
  font-size: var(--text-sm);
}
</style>
