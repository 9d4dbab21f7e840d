<script setup lang="ts">
import type { Stack } from '../../../../src-main/games/globalization/present/board-types.ts'
import CapitalStack from '../CapitalStack.vue'
import CardChip from '../CardChip.vue'

defineProps<{ stacks: Stack[] }>()
</script>

<template>
  <p v-if="stacks.length === 0" class="dim">Empty</p>
  <ul v-else>
    <li v-for="stack in stacks" :key="stack.target">
      <CapitalStack v-if="stack.capital" :stack />
      <CardChip v-else :name="stack.name" :icon="stack.icon" :entry="stack.entry"
        >× {{ stack.count }}</CardChip
      >
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
  grid-auto-rows: 2rem;
  gap: 0.35rem;
}
</style>
