<script setup lang="ts">
import type { Board } from '../../../src-main/games/globalization/present/types.ts'
import RuleLink from '../../ui/RuleLink.vue'

defineProps<{ rules: Board['optionalRules'] }>()
</script>

<template>
  <ul v-if="rules.length > 0" aria-label="Variations and house rules">
    <li v-for="{ name, text, entry } in rules" :key="entry" :title="text">
      <RuleLink :entry>{{ name }}</RuleLink>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  gap: 0.3rem;
  padding: 0 0.75rem 0.15rem;
  overflow: auto hidden;
  scrollbar-width: thin;
}

li {
  flex: none;
  padding-inline: 0.55rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
  font-size: var(--text-xs);
}

li > * {
  min-height: 1.5rem;
}
</style>
