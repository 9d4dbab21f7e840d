<script setup lang="ts">
import type { Stack } from '../../../src-main/games/globalization/present/board-types.ts'
import AnimatedNumber from '../../ui/AnimatedNumber.vue'
import RuleLink from '../../ui/RuleLink.vue'

defineProps<{ stack: Stack }>()
</script>

<template>
  <RuleLink class="capital" :entry="stack.entry">
    <span class="serif">{{ stack.name }}</span>
    <span class="count dim">× <AnimatedNumber :value="stack.count" /></span>
  </RuleLink>
</template>

<style scoped>
.capital {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  height: 100%;
  padding-inline: 0.5rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: #05080f;
  font-size: 0.9375rem;
  white-space: nowrap;
}

.count {
  font-size: var(--text-sm);
}
</style>
