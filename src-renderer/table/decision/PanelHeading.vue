<script setup lang="ts">
import RuleLink from '../../ui/RuleLink.vue'

defineProps<{ eyebrow: string; title: string; subtitle?: string; entry?: string }>()
</script>

<template>
  <div class="heading">
    <p class="eyebrow label">{{ eyebrow }}</p>
    <span class="emblem"><slot /></span>
    <div>
      <h2 class="serif">
        <RuleLink :entry>{{ title }}</RuleLink>
      </h2>
      <p v-if="subtitle" class="subtitle dim">{{ subtitle }}</p>
    </div>
  </div>
</template>

<style scoped>
.heading {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.4rem 0.65rem;
  align-items: center;
  overflow-wrap: anywhere;
}

.eyebrow {
  grid-column: 1 / -1;
  color: var(--attention);
}

.emblem {
  display: grid;
  font-size: 1.3rem;
}

h2 {
  font-size: 1.3rem;
  line-height: 1.15;
}

.subtitle {
  font-size: var(--text-sm);
}
</style>
